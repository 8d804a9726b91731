import type { TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { nearMisses } from "../../proposals/near-misses";
import { labels } from "../labels";
import { Section } from "../section";

/** Overridden automations that got no condition, and why. Hidden while there are none. */
@customElement("brain-refused-conditions-section")
export class RefusedConditionsSection extends Section {
  protected readonly heading = labels.refusedConditions;

  protected override willUpdate(): void {
    this.hidden = this.data.refused_conditions.length === 0;
  }

  protected renderBody(): TemplateResult {
    return nearMisses(this.data.refused_conditions);
  }
}
