import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { Action } from "../shared/action";
import { button } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { fieldStyles, typed } from "../shared/fields";
import { absence } from "../shared/notice";
import { RetainedValue } from "../shared/retained-value";
import { ServerData } from "../shared/server-data";
import { baseStyles } from "../shared/styles";
import { OpenToasts, showToast } from "../shared/toasts";
import { type Memory, memory, remember } from "./api";
import "./editor";
import type { Draft } from "./editor";
import { labels } from "./labels";
import { parse } from "./lines";

// Kept outside the element, so that a look at another tab loses no typing.
let draft: Draft | undefined;

/** The panel's Memory tab. */
@customElement("brain-memory-view")
export class MemoryView extends BrainElement {
  private readonly fact = new RetainedValue(this, () => "fact", "");
  private readonly memory = new ServerData(this, memory);
  private readonly action = new Action(this);
  private readonly refresh = (): Promise<void> => this.memory.refresh();
  private readonly toasts = new OpenToasts(this);
  private newestToast = this.toasts.about().at(-1);

  protected override willUpdate(): void {
    // An Undo clicked on this tab takes its note out again, and only its toast tells of that.
    const newest = this.toasts.about().at(-1);
    if (newest && newest !== this.newestToast && !this.action.running) void this.refresh();
    this.newestToast = newest;
  }

  protected override render(): TemplateResult {
    const { state } = this.memory;
    if (state.is !== "loaded") return html`<ha-card>${absence(state, this.refresh)}</ha-card>`;
    return html`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading">${labels.heading}</h3>
        <p class="secondary">${labels.purpose}</p>
        ${draft ? this.renderEditor(state.data) : this.renderDocument(state.data)}
      </section>
    </ha-card>`;
  }

  private renderEditor(latest: Memory): TemplateResult {
    return html`<brain-memory-editor
      .hass=${this.hass}
      .draft=${draft}
      .latest=${latest}
      @brain-changed=${this.refresh}
      @brain-close=${this.close}
    ></brain-memory-editor>`;
  }

  private renderDocument(base: Memory): TemplateResult {
    const edit = (): void => {
      draft = { base, text: base.text };
      this.requestUpdate();
    };
    return html`
      ${this.renderLines(base.text)}
      <div>
        <label for="fact">${labels.add}</label>
        <input
          id="fact"
          autocomplete="off"
          placeholder=${labels.example}
          .value=${this.fact.value}
          @input=${(event: Event) => (this.fact.value = typed(event))}
          @keydown=${({ key, isComposing }: KeyboardEvent) => key === "Enter" && !isComposing && this.add()}
        />
      </div>
      ${this.action.renderFailure()}
      <div class="inline spread">
        ${button({
          label: labels.remember,
          look: "filled",
          busy: this.action.running !== undefined,
          disabled: !this.fact.value.trim(),
          onClick: () => this.add(),
        })}
        ${button({ id: "edit", label: labels.edit, onClick: edit })}
      </div>
    `;
  }

  private renderLines(document: string): TemplateResult {
    const lines = parse(document);
    if (!lines.length) return html`<p class="lines secondary">${labels.empty}</p>`;
    return html`<ul class="lines stack" tabindex="0" aria-labelledby="heading">
      ${lines.map(
        ({ date, text }) =>
          html`<li>
            <p>${text}</p>
            ${date ? html`<time class="secondary small" datetime=${date}>${this.formats.date(date)}</time>` : nothing}
          </li>`,
      )}
    </ul>`;
  }

  private async add(): Promise<void> {
    const fact = this.fact.value;
    if (!fact.trim()) return;
    await this.action.run("add", async () => {
      await remember(this.hass, fact);
      if (this.fact.value === fact) this.fact.value = "";
      showToast({ text: labels.remembered });
      await this.refresh();
      await this.updateComplete;
      this.renderRoot.querySelector("li:last-child")?.scrollIntoView({ block: "nearest" });
    });
  }

  private close(): void {
    draft = undefined;
    this.requestUpdate();
    void this.focusOn("#edit");
  }

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      section {
        padding: 16px;
      }
      label {
        display: block;
        margin-bottom: 4px;
        font-weight: 500;
      }
      .lines {
        max-height: 50dvh;
        padding: 12px 0;
        overflow-y: auto;
        border-block: 1px solid var(--divider-color);
      }
      time {
        display: block;
      }
    `,
  ];
}
