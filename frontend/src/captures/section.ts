import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Section } from "../diagnostics/section";
import { problem } from "../shared/action";
import { absence } from "../shared/notice";
import { pager } from "../shared/pager";
import { ServerData } from "../shared/server-data";
import { toggle, toggleStyles } from "../shared/toggle";
import { type Captures, captures, enable } from "./api";
import { labels } from "./labels";
import "./row";

const PAGE_SIZE = 5;

/** The capture switch, what it records, and the files that it has kept. */
@customElement("brain-captures-section")
export class CapturesSection extends Section {
  @state() private offset = 0;

  protected readonly heading = labels.name;
  private readonly list = new ServerData(this, captures);

  protected override willUpdate(changed: PropertyValues): void {
    // The tab's data is fetched again after each run, ending and command.
    if (changed.get("data")) void this.list.refresh();
  }

  protected renderBody(): TemplateResult {
    const { state } = this.list;
    if (state.is !== "loaded") return absence(state, () => this.list.refresh());
    const { enabled, limit, problem: trouble } = state.data;
    return html`
      ${toggle({
        label: labels.switch,
        on: enabled,
        describedBy: "records",
        onClick: () => this.command("switch", () => enable(this.hass, !enabled)),
      })}
      <div id="records" class="secondary">
        <p>${labels.records}</p>
        <ul>
          ${labels.recorded.map((line) => html`<li>${line}</li>`)}
        </ul>
        <p>${labels.where(limit)}</p>
      </div>
      ${trouble ? problem(trouble) : nothing} ${this.renderFiles(state.data)}
    `;
  }

  private renderFiles({ enabled, captures: files }: Captures): TemplateResult {
    const total = files.length;
    if (!total) {
      const whenOn = this.data.model.name ? labels.waiting : labels.noModel;
      return html`<p>${enabled ? whenOn : labels.off}</p>`;
    }
    const offset = Math.min(this.offset, (Math.ceil(total / PAGE_SIZE) - 1) * PAGE_SIZE);
    const turn = (to: number): number => (this.offset = to);
    return html`<p>${enabled ? nothing : labels.kept} ${labels.readFirst}</p>
      <ul class="stack">
        ${repeat(
          files.slice(offset, offset + PAGE_SIZE),
          ({ id }) => id,
          (capture) =>
            html`<li tabindex="-1">
              <brain-capture .hass=${this.hass} .capture=${capture}></brain-capture>
            </li>`,
        )}
      </ul>
      ${pager({ offset, size: PAGE_SIZE, total, turn }, this.formats)}`;
  }

  static override styles = [
    Section.styles,
    toggleStyles,
    css`
      #records ul {
        margin: 4px 0 8px;
        padding-inline-start: 20px;
        list-style: disc;
      }
    `,
  ];
}
