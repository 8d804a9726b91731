import { LitElement } from "lit";
import { property } from "lit/decorators.js";

import { type Hass, hassChanged } from "../ha/hass";
import { ClickGuard } from "./click-guard";
import { Formats } from "./formats";

/** An element that is handed `hass`, and draws nothing until it has it. */
export class BrainElement extends LitElement {
  @property({ attribute: false, hasChanged: hassChanged }) hass!: Hass;

  constructor() {
    super();
    new ClickGuard(this);
  }

  protected get formats(): Formats {
    return new Formats(this.hass);
  }

  protected override shouldUpdate(): boolean {
    return this.hass !== undefined;
  }

  /** Move the focus to something in this element, once it has been drawn. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}
