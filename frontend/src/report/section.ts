import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";

import { Section } from "../diagnostics/section";
import "../shared/code";
import { button } from "../shared/controls";
import { download } from "../shared/download";
import { toggle, toggleStyles } from "../shared/toggle";
import { report } from "./api";
import { labels } from "./labels";

/** The redacted report, made on a click, to read and then copy or download. */
@customElement("brain-report-section")
export class ReportSection extends Section {
  @state() private hideNames = false;
  @state() private text?: string;

  protected readonly heading = labels.name;

  protected renderBody(): TemplateResult {
    const { text } = this;
    return html`
      <p class="secondary">${labels.help}</p>
      <div class="inline spread">
        ${toggle({ label: labels.hideNames, on: this.hideNames, onClick: () => this.flip() })}
        ${button({
          label: text === undefined ? labels.make : labels.again,
          look: "tonal",
          busy: this.action.running !== undefined,
          onClick: () => this.make(),
        })}
      </div>
      ${
        text === undefined
          ? nothing
          : html`<brain-code long .text=${text} .label=${labels.text}>
              ${button({ label: labels.download, onClick: () => download(labels.filename, text) })}
            </brain-code>`
      }
    `;
  }

  private async flip(): Promise<void> {
    if (this.action.running) return;
    this.hideNames = !this.hideNames;
    if (this.text === undefined) return;
    // A text with names must not stay, ready to copy, under a switch that says they are hidden.
    this.text = undefined;
    await this.make();
  }

  private make(): Promise<void> {
    return this.action.run("make", async () => {
      this.text = (await report(this.hass, this.hideNames)).text;
    });
  }

  static override styles = [Section.styles, toggleStyles];
}
