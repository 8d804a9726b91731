import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { listInPicker } from "../ha/cards";
import { BoardCard } from "../shared/board-card";
import {
  type CardConfig,
  choiceOption,
  type ConfigForm,
  configForm,
  countOption,
} from "../shared/card-config";
import { AskedElsewhere } from "../shared/questions";
import { Remote } from "../shared/remote";
import { atLeast, type Board, board, type Severity, TOPIC } from "./api";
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
export class FindingsCard extends BoardCard<Board, Config> {
  protected readonly board = new Remote(this, board);
  protected readonly form = FORM;
  protected readonly topic = TOPIC;
  private readonly elsewhere = new AskedElsewhere(this);

  static getConfigForm(): ConfigForm {
    return FORM;
  }

  static getStubConfig(): Config {
    return { title: labels.name };
  }

  protected rowsSize({ findings, guesses }: Board): number {
    const { min_severity: floor, max_findings: limit } = this.config;
    const asked = guesses.filter(({ id }) => !this.elsewhere.ids.includes(id));
    return atLeast(findings, floor).slice(0, limit).length * ROW_SIZE + asked.length * GUESS_SIZE;
  }

  protected override hasNothingToSay(board: Board): boolean {
    const { ran, blind } = board.status;
    return super.hasNothingToSay(board) && (ran > 0 || !blind.length);
  }

  protected renderList(): TemplateResult {
    return html`<brain-finding-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .floor=${this.config.min_severity}
      .omit=${this.elsewhere.ids}
      .limit=${this.limited(this.config.max_findings)}
    ></brain-finding-list>`;
  }
}

listInPicker({ type: TAG, name: cardLabels.name, description: cardLabels.description });
