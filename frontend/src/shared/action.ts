import { html, type LitElement, nothing, type TemplateResult } from "lit";

import { type Failure, toFailure } from "./failure";

/** Runs an element's commands one at a time, and keeps the reason when one fails. */
export class Action {
  /** The name of the command under way. */
  running?: string;
  failure?: Failure & { of: string };

  constructor(private readonly host: LitElement) {}

  async run(name: string, work: () => Promise<unknown>): Promise<void> {
    if (this.running) return;
    this.running = name;
    this.failure = undefined;
    this.host.requestUpdate();
    try {
      await work();
    } catch (error) {
      this.failure = { ...toFailure(error), of: name };
    } finally {
      this.running = undefined;
      this.host.requestUpdate();
    }
    if (this.failure) await this.revealFailure();
  }

  private async revealFailure(): Promise<void> {
    await this.host.updateComplete;
    this.host.renderRoot.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }

  renderFailure(): TemplateResult | typeof nothing {
    return this.failure ? problem(this.failure.message) : nothing;
  }
}

/** A sentence that qualifies what is on show. */
export function remark(sentence: string, icon = "mdi:information-outline"): TemplateResult {
  return html`<div class="alert"><ha-icon .icon=${icon}></ha-icon><span>${sentence}</span></div>`;
}

/** A sentence about something that went wrong, which a screen reader says at once. */
export function problem(sentence: string): TemplateResult {
  return html`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${sentence}</span>
  </div>`;
}
