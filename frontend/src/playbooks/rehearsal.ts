import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { Action } from "../shared/action";
import { pill } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { baseStyles } from "../shared/styles";
import { type Rehearsal, rehearse, type RehearsedEntity } from "./api";
import { labels } from "./labels";

/** Each call against the house as it is now. It asks when it is opened, and not before. */
@customElement("brain-rehearsal")
export class RehearsalView extends BrainElement {
  @property() proposalId = "";
  /** Changes when the targets do. */
  @property() revision = "";
  @state() private rehearsal?: Rehearsal;

  private readonly action = new Action(this);

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has("revision")) this.load();
  }

  protected override render(): TemplateResult {
    const { rehearsal, action } = this;
    return html`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${labels.rehearse}</summary>
      <div class="stack" aria-live="polite">
        ${action.running && !rehearsal ? html`<p class="secondary">${labels.rehearsing}</p>` : nothing}
        ${action.renderFailure()} ${rehearsal ? this.renderRehearsal(rehearsal) : nothing}
      </div>
    </details>`;
  }

  private renderRehearsal({ message, detectors, calls }: Rehearsal): TemplateResult {
    return html`<p class="secondary">${labels.harmless} ${labels.message}</p>
      <blockquote>${message}</blockquote>
      ${this.renderTable(labels.detectors, detectors)}
      ${calls.map(({ label, targets }) => this.renderTable(label, targets))}`;
  }

  private renderTable(caption: string, targets: RehearsedEntity[]): TemplateResult {
    const rows = targets.map(({ name, state: now, outcome, outcome_label: label }) => {
      const tone = outcome === "unreachable" ? "bad" : outcome === "changes" ? "accent" : undefined;
      return html`<tr>
        <th scope="row">
          ${name} ${now ? html`<div class="secondary small">${labels.now(now)}</div>` : nothing}
        </th>
        <td class="count">${pill(label, tone)}</td>
      </tr>`;
    });
    return html`<table>
      <caption>
        ${caption}
      </caption>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
  }

  private load(): void {
    if (!this.renderRoot.querySelector("details")?.open) {
      this.rehearsal = undefined;
      return;
    }
    void this.action.run("rehearse", async () => {
      let asked;
      // A tick may land while it is being asked for.
      do {
        asked = this.revision;
        this.rehearsal = await rehearse(this.hass, this.proposalId);
      } while (asked !== this.revision);
    });
  }

  static override styles = [
    baseStyles,
    css`
      blockquote {
        margin: 0;
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      caption {
        font-weight: 500;
        text-align: start;
      }
    `,
  ];
}
