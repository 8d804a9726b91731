import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";

import { problem } from "../shared/action";
import { button } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { chips, fieldStyles, typed } from "../shared/fields";
import { absence, notice } from "../shared/notice";
import { RetainedValue } from "../shared/retained-value";
import { ServerData } from "../shared/server-data";
import { baseStyles } from "../shared/styles";
import { type Replay, type Request, runReplay } from "./api";
import { labels } from "./labels";
import { nameOf } from "./picker";
import "./result";

const PATH = "/brain/replay";
const PERIODS = [1, 7, 14, 30];
const NAVIGATIONS = ["location-changed", "popstate"];

/** The panel's Replay tab. */
@customElement("brain-replay-view")
export class ReplayView extends BrainElement {
  @state() private entityId?: string;
  /** The text as it was when its replay was asked for. */
  @state() private yaml?: string;

  private readonly draft = new RetainedValue(this, () => "replay text", "");
  private readonly choice = new RetainedValue(this, () => "replay choice", {
    pasting: false,
    days: 14,
  });
  private readonly replay = new ServerData<Replay>(this, async (_, deliver) => {
    const { request } = this;
    if (request) deliver(await runReplay(this.hass, request));
  });

  private get request(): Request | undefined {
    const { entityId, yaml } = this;
    const { pasting, days } = this.choice.value;
    if (pasting) return yaml === undefined ? undefined : { yaml, days };
    return entityId ? { entity_id: entityId, days } : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    for (const name of NAVIGATIONS) window.addEventListener(name, this.followAddress);
    this.followAddress();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const name of NAVIGATIONS) window.removeEventListener(name, this.followAddress);
  }

  protected override render(): TemplateResult {
    const { pasting, days } = this.choice.value;
    const sources = [
      { value: false, label: labels.own },
      { value: true, label: labels.paste },
    ];
    const periods = PERIODS.map((days) => ({ value: days, label: labels.days(days) }));
    return html`<div class="stack">
      <ha-card>
        <div class="body stack">
          <p class="secondary">${labels.intro}</p>
          ${chips(labels.source, sources, pasting, (pasting) => this.ask({ pasting }))}
          ${pasting ? this.renderPaste() : this.renderPicker()}
          <p class="period secondary small" aria-hidden="true">${labels.period}</p>
          <div class="inline spread">
            ${chips(labels.period, periods, days, (days) => this.ask({ days }))}
            ${pasting ? button({ label: labels.run, look: "filled", busy: this.isRunning, onClick: () => this.ask({}, true) }) : nothing}
          </div>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">
        ${this.isRunning ? labels.running : this.replay.data?.summary}
      </p>
      ${this.request ? html`<ha-card>${this.renderAnswer()}</ha-card>` : nothing}
    </div>`;
  }

  private get isRunning(): boolean {
    return this.request !== undefined && this.replay.state.is === "loading";
  }

  private renderPicker(): TemplateResult {
    return html`<brain-automation-picker
      .hass=${this.hass}
      value=${this.entityId ?? nothing}
      @brain-pick=${({ detail: entityId }: CustomEvent<string>) => {
        history.replaceState(history.state, "", `${PATH}?entity_id=${entityId}`);
        this.entityId = entityId;
        this.ask({});
      }}
    ></brain-automation-picker>`;
  }

  private renderPaste(): TemplateResult {
    return html`<textarea
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-label=${labels.yaml}
      placeholder=${labels.example}
      .value=${this.draft.value}
      @input=${(event: Event) => (this.draft.value = typed(event))}
      @keydown=${({ key, ctrlKey, metaKey }: KeyboardEvent) => {
        if (key === "Enter" && (ctrlKey || metaKey)) this.ask({}, true);
      }}
    ></textarea>`;
  }

  private renderAnswer(): TemplateResult {
    const { state } = this.replay;
    if (state.is === "loading") return notice(labels.running);
    // Asking again cannot mend the text, or bring back an automation that is gone.
    if (state.is === "failed" && ["refused", "not_found"].includes(state.code)) {
      return html`<div class="body">${problem(state.message)}</div>`;
    }
    if (state.is !== "loaded") return absence(state, () => this.ask({}));
    const { hass } = this;
    const { pasting, days } = this.choice.value;
    const { data } = state;
    if (!data.replayable) {
      return notice(labels.refused, html`<p>${data.reason}</p>`, "mdi:help-circle-outline");
    }
    const entityId = pasting ? undefined : this.entityId;
    const id = entityId && hass.states[entityId]?.attributes.id;
    return html`<section class="body" aria-labelledby="title">
      <header class="inline spread">
        <h3 id="title">${entityId ? nameOf(hass, entityId) : labels.pasted}</h3>
        ${id ? html`<a class="roomy" href="/config/automation/edit/${encodeURIComponent(id)}">${labels.open}</a>` : nothing}
      </header>
      <brain-replay-result .hass=${hass} .replay=${data} .days=${days}></brain-replay-result>
    </section>`;
  }

  /** Whatever is changed, the replay is of the text that is in the field now. */
  private ask(change: { pasting?: boolean; days?: number }, evenIfBlank = false): void {
    const text = this.draft.value;
    this.choice.value = { ...this.choice.value, ...change };
    this.yaml = evenIfBlank || text.trim() ? text : undefined;
    void this.replay.restart();
  }

  private readonly followAddress = (): void => {
    const entityId = new URLSearchParams(location.search).get("entity_id") || undefined;
    if (location.pathname.startsWith(PATH) && entityId !== this.entityId) {
      this.entityId = entityId;
      this.ask({ pasting: false });
    }
  };

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      .body {
        padding: 16px;
      }
      header {
        margin-bottom: 8px;
      }
      .period {
        margin-bottom: -8px;
      }
      textarea {
        height: 220px;
        padding: 12px;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
      @media (pointer: fine) {
        textarea {
          font-size: 13px;
        }
      }
    `,
  ];
}
