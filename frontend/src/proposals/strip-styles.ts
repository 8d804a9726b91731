import { css } from "lit";

// Each mark differs in shape as well as in colour.
export const stripStyles = css`
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 8px;
    margin: 12px 0 4px;
    forced-color-adjust: none;
  }
  .times {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin-block: -0.5em;
    line-height: 1;
    text-align: end;
    white-space: nowrap;
  }
  .timed .times :nth-child(2) {
    display: -webkit-box;
    max-width: 7em;
    align-self: end;
    overflow: hidden;
    color: var(--primary-text-color);
    font-weight: 500;
    line-height: 1.2;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
  }
  .dates {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
  .plot {
    position: relative;
    display: flex;
    gap: min(2px, 0.3%);
    height: 112px;
    isolation: isolate;
    --dot: clamp(5px, 70%, 9px);
    --ring: clamp(7px, 80%, 9px);
  }
  .crowded .plot {
    height: 176px;
    --dot: clamp(3px, 60%, 6px);
    --ring: clamp(5px, 80%, 7px);
  }
  .band {
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .moment {
    height: 1px;
    background: var(--primary-text-color);
  }
  .plot :is(.band, .moment) {
    position: absolute;
    inset-inline: 0;
  }
  .plot .moment {
    top: calc(50% - 1px);
  }
  .day {
    position: relative;
    flex: 1;
    min-width: 0;
    border-radius: 3px;
  }
  .counted {
    background: var(--quiet-fill);
  }
  .unseen {
    background: var(--hatch);
  }
  .upcoming {
    border: 1px dashed var(--secondary-text-color);
  }
  .mark {
    position: absolute;
    left: 50%;
    z-index: 1;
    width: var(--ring);
    aspect-ratio: 1;
    translate: -50% -50%;
  }
  .saved {
    border-radius: 50%;
    background: var(--accent);
  }
  .mark.saved {
    width: var(--dot);
  }
  .left {
    border: 1px solid var(--secondary-text-color);
    border-radius: 50%;
  }
  /* A busy lamp leaves many presses, which must not hide those that were saved. */
  .crowded .left {
    z-index: 0;
    opacity: 0.7;
  }
  .wrong {
    --stroke: transparent calc(50% - 1.2px), var(--bad) 0 calc(50% + 1.2px), transparent 0;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(135deg, var(--stroke));
  }
  .mark.wrong {
    z-index: 2;
    width: 9px;
    filter: drop-shadow(0 0 1px var(--card-background-color));
  }
  .opposite {
    background: var(--secondary-text-color);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    forced-color-adjust: none;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  strong {
    font-size: var(--ha-font-size-l, 16px);
    font-weight: 500;
  }
  .key {
    flex: none;
    width: 11px;
  }
  .key:not(.moment) {
    height: 11px;
  }
  .key:is(.band, .unseen, .off_day, .upcoming) {
    border-radius: 2px;
  }
  .key.off_day {
    border: 1px solid var(--divider-color);
  }
`;
