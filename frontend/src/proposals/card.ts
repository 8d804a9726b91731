import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { listInPicker } from "../ha/cards";
import {
  type CardConfig,
  type ConfigForm,
  configForm,
  countOption,
  flagOption,
} from "../shared/card-config";
import { ListCard } from "../shared/list-card";
import { Asking } from "../shared/questions";
import { ServerData } from "../shared/server-data";
import { type ProposalsData, subscribeProposals, TOPIC } from "./api";
import { cardLabels, labels } from "./labels";
import "./list";

interface Config extends CardConfig {
  max_proposals?: number;
  compact?: boolean;
}

const TAG = "brain-proposals-card";
const FORM = configForm<Config>({
  max_proposals: countOption(cardLabels.limit),
  compact: flagOption(cardLabels.compact),
});
const ROW_SIZE = 9;
const COMPACT_ROW_SIZE = 5;

/** The proposals on a dashboard. */
@customElement(TAG)
export class ProposalsCard extends ListCard<ProposalsData, Config> {
  protected readonly list = new ServerData(this, subscribeProposals);
  protected readonly form = FORM;
  protected readonly topic = TOPIC;

  constructor() {
    super();
    new Asking(this, () => this.list.data?.questions.map(({ id }) => id) ?? []);
  }

  static getConfigForm(): ConfigForm {
    return FORM;
  }

  static getStubConfig(): Config {
    return { title: labels.name };
  }

  protected rowsSize({ proposals, one_offs: oneOffs, questions }: ProposalsData): number {
    const { compact, max_proposals: limit } = this.config;
    const offered = proposals.filter(({ one_off }) => !one_off);
    const rows = offered.slice(0, limit).length + questions.length;
    const others = proposals.length - offered.length + oneOffs.length;
    return rows * (compact ? COMPACT_ROW_SIZE : ROW_SIZE) + others * COMPACT_ROW_SIZE;
  }

  /** A one-off that is only waiting for the house asks for no answer. */
  protected override hasNothingToSay(data: ProposalsData): boolean {
    const urgent = data.one_offs.filter(({ status, overdue }) => status !== "armed" || overdue);
    return super.hasNothingToSay({ ...data, one_offs: urgent });
  }

  protected renderList(): TemplateResult {
    return html`<brain-proposal-list
      embedded
      .hass=${this.hass}
      .list=${this.list.state}
      .compact=${this.config.compact ?? false}
      .limit=${this.limited(this.config.max_proposals)}
    ></brain-proposal-list>`;
  }
}

listInPicker({ type: TAG, name: cardLabels.name, description: cardLabels.description });
