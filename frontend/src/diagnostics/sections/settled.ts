import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";

import { button } from "../../shared/controls";
import { pager } from "../../shared/pager";
import { showToast } from "../../shared/toasts";
import { type Settled, unsettle } from "../api";
import { labels } from "../labels";
import { Section } from "../section";

const PAGE_SIZE = 10;

function keyOf({ check, subject }: Settled): string {
  return `${check} ${subject}`;
}

/** The answers that keep a finding off the list, each with a way to take it back. */
@customElement("brain-settled-section")
export class SettledSection extends Section {
  @state() private offset = 0;

  protected readonly heading = labels.settled;

  protected renderBody(): TemplateResult {
    const { settled } = this.data;
    const total = settled.length;
    const lastPage = Math.max(Math.ceil(total / PAGE_SIZE) - 1, 0);
    const offset = Math.min(this.offset, lastPage * PAGE_SIZE);
    const rows = settled.slice(offset, offset + PAGE_SIZE).map((item) => ({
      command: keyOf(item),
      title: item.title,
      details: [
        item.note && `“${item.note}”`,
        `${labels.endings[item.ending]} · ${this.formats.dateTime(item.at)}`,
      ],
      end: this.renderUnsettle(item),
    }));
    const turn = (to: number): number => (this.offset = to);
    return html`${this.renderRows(rows, labels.settledEmpty)}
    ${pager({ offset, size: PAGE_SIZE, total, turn }, this.formats)}`;
  }

  private renderUnsettle(item: Settled): TemplateResult {
    const key = keyOf(item);
    return button({
      label: labels.unsettle,
      name: `${labels.unsettle}: ${item.title}`,
      busy: this.action.running === key,
      onClick: () =>
        this.command(key, async () => {
          await unsettle(this.hass, item);
          showToast({ text: labels.unsettled(item.title) });
        }),
    });
  }
}
