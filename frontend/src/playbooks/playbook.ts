import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";

import { Ticks } from "../proposals/ticks";
import { remark } from "../shared/action";
import { disclosure, pill } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { baseStyles } from "../shared/styles";
import { type Group, type Playbook, type Target, tick } from "./api";
import { labels } from "./labels";
import "./rehearsal";

// A longer group starts folded, unless it holds something that the owner should see.
const OPEN_UP_TO = 4;

/** What a playbook would act on, with a tick box for each, and what it will never do. */
@customElement("brain-playbook")
export class PlaybookView extends BrainElement {
  @property() proposalId = "";
  @property({ attribute: false }) playbook!: Playbook;

  private readonly ticks = new Ticks(this);
  private readonly opened = new Map<string, boolean>();

  protected override render(): TemplateResult {
    const { groups, always, never, caveat } = this.playbook;
    return html`<div class="stack">
      <div>
        ${repeat(
          groups,
          ({ role }) => role,
          (group) => this.renderGroup(group),
        )}
      </div>
      ${this.ticks.renderFailure()} ${remark(never, "mdi:shield-lock-outline")}
      <p class="secondary">${always} ${caveat}</p>
      <brain-rehearsal
        .hass=${this.hass}
        .proposalId=${this.proposalId}
        .revision=${groups.map(({ count }) => count).join()}
      ></brain-rehearsal>
    </div>`;
  }

  private renderGroup({ role, label, count, targets }: Group): TemplateResult {
    if (!this.opened.has(role)) {
      this.opened.set(
        role,
        targets.length <= OPEN_UP_TO || targets.some((t) => t.skipped ?? t.doubt),
      );
    }
    const rows = repeat(
      targets,
      ({ entity_id: id }) => id,
      (target) => this.renderTarget(target),
    );
    return disclosure(
      labels.group(label, count),
      html`<ul>
        ${rows}
      </ul>`,
      this.opened.get(role),
    );
  }

  private renderTarget({ entity_id: id, name, ticked, skipped, doubt }: Target): TemplateResult {
    const reason = skipped ?? doubt;
    return html`<li>
      <label>
        <input
          type="checkbox"
          .checked=${live(this.ticks.shown(id, ticked))}
          ?disabled=${skipped !== null}
          @change=${({ target }: Event) => this.tick(id, (target as HTMLInputElement).checked)}
        />
        <span class="inline">${name} ${reason ? pill(reason, "warning") : nothing}</span>
      </label>
    </li>`;
  }

  private tick(id: string, ticked: boolean): void {
    this.ticks.set(id, ticked, () => tick(this.hass, this.proposalId, id, ticked));
  }

  static override styles = [
    baseStyles,
    css`
      summary {
        color: var(--primary-text-color);
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
        gap: 0 16px;
        padding-inline-start: 24px;
      }
      label {
        display: flex;
        align-items: center;
        gap: 12px;
        min-height: 36px;
        cursor: pointer;
      }
      label:has(:disabled) {
        color: var(--secondary-text-color);
        cursor: default;
      }
      label .inline {
        gap: 0 8px;
        min-width: 0;
      }
      .pill {
        flex: initial;
      }
      input {
        flex: none;
        width: 18px;
        height: 18px;
        margin: 0;
        accent-color: var(--accent);
      }
    `,
  ];
}
