import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { listInPicker } from "../ha/cards";
import { BoardCard } from "../shared/board-card";
import {
  type CardConfig,
  type ConfigForm,
  configForm,
  countOption,
  flagOption,
} from "../shared/card-config";
import { Asking } from "../shared/questions";
import { Remote } from "../shared/remote";
import { type Board, board, TOPIC } from "./api";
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
export class ProposalsCard extends BoardCard<Board, Config> {
  protected readonly board = new Remote(this, board);
  protected readonly form = FORM;
  protected readonly topic = TOPIC;

  constructor() {
    super();
    new Asking(this, () => this.board.data?.questions.map(({ id }) => id) ?? []);
  }

  static getConfigForm(): ConfigForm {
    return FORM;
  }

  static getStubConfig(): Config {
    return { title: labels.name };
  }

  protected rowsSize({ proposals, one_offs: oneOffs, questions }: Board): number {
    const { compact, max_proposals: limit } = this.config;
    const offered = proposals.filter(({ one_off }) => !one_off);
    const rows = offered.slice(0, limit).length + questions.length;
    const others = proposals.length - offered.length + oneOffs.length;
    return rows * (compact ? COMPACT_ROW_SIZE : ROW_SIZE) + others * COMPACT_ROW_SIZE;
  }

  /** A one-off that is only waiting for the house asks for no answer. */
  protected override hasNothingToSay(board: Board): boolean {
    const pressing = board.one_offs.filter(({ status, overdue }) => status !== "armed" || overdue);
    return super.hasNothingToSay({ ...board, one_offs: pressing });
  }

  protected renderList(): TemplateResult {
    return html`<brain-proposal-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .compact=${this.config.compact ?? false}
      .limit=${this.limited(this.config.max_proposals)}
    ></brain-proposal-list>`;
  }
}

listInPicker({ type: TAG, name: cardLabels.name, description: cardLabels.description });
