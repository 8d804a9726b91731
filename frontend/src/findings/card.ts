import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { listInPicker } from "../ha/cards";
import {
  type CardConfig,
  choiceOption,
  type ConfigForm,
  configForm,
  countOption,
} from "../shared/card-config";
import { ListCard } from "../shared/list-card";
import { AskedElsewhere } from "../shared/questions";
import { ServerData } from "../shared/server-data";
import { atLeast, type FindingsData, subscribeFindings, type Severity, TOPIC } from "./api";
import { cardLabels, labels } from "./labels";
import "./list";

interface Config extends CardConfig {
  min_severity?: Severity;
  max_findings?: number;
}

const TAG = "brain-findings-card";
const FORM = configForm<Config>({
  min_severity: choiceOption(cardLabels.floor, labels.severities),
  max_findings: countOption(cardLabels.limit),
});
const ROW_SIZE = 4;
const GUESS_SIZE = 3;

/** The findings on a dashboard. */
@customElement(TAG)
export class FindingsCard extends ListCard<FindingsData, Config> {
  protected readonly list = new ServerData(this, subscribeFindings);
  protected readonly form = FORM;
  protected readonly topic = TOPIC;
  private readonly elsewhere = new AskedElsewhere(this);

  static getConfigForm(): ConfigForm {
    return FORM;
  }

  static getStubConfig(): Config {
    return { title: labels.name };
  }

  protected rowsSize({ findings, guesses }: FindingsData): number {
    const { min_severity: floor, max_findings: limit } = this.config;
    const asked = guesses.filter(({ id }) => !this.elsewhere.ids.includes(id));
    return atLeast(findings, floor).slice(0, limit).length * ROW_SIZE + asked.length * GUESS_SIZE;
  }

  protected override hasNothingToSay(data: FindingsData): boolean {
    const { ran, blind } = data.status;
    return super.hasNothingToSay(data) && (ran > 0 || !blind.length);
  }

  protected renderList(): TemplateResult {
    return html`<brain-finding-list
      embedded
      .hass=${this.hass}
      .list=${this.list.state}
      .floor=${this.config.min_severity}
      .omit=${this.elsewhere.ids}
      .limit=${this.limited(this.config.max_findings)}
    ></brain-finding-list>`;
  }
}

listInPicker({ type: TAG, name: cardLabels.name, description: cardLabels.description });
