import { customElement } from "lit/decorators.js";

import { problem } from "../../shared/action";
import { labels } from "../labels";
import { Section } from "../section";

/** Whatever stopped brAIn from looking. Hidden while there is nothing. */
@customElement("brain-problems-section")
export class ProblemsSection extends Section {
  protected readonly heading = labels.problems;

  protected override willUpdate(): void {
    this.hidden = this.data.problems.length === 0;
  }

  protected renderBody(): unknown {
    return this.data.problems.map(problem);
  }
}
