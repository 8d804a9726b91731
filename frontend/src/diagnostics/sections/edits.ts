import type { TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { button, pill } from "../../shared/controls";
import { undo } from "../../shared/edits";
import { labels as shared } from "../../shared/labels";
import { showUndone } from "../../shared/toasts";
import type { Edit } from "../api";
import { labels } from "../labels";
import { Section } from "../section";

/** The edit journal, with Undo on each edit that still stands. */
@customElement("brain-edits-section")
export class EditsSection extends Section {
  protected readonly heading = labels.edits;

  protected renderBody(): TemplateResult {
    const rows = this.data.edits.map((edit) => ({
      command: edit.edit_id,
      title: edit.title,
      details: [`${edit.file} · ${this.formats.dateTime(edit.at)}`],
      end: edit.undone ? pill(labels.undone) : this.renderUndo(edit),
    }));
    return this.renderRows(rows, labels.editsEmpty);
  }

  private renderUndo({ edit_id: id, title }: Edit): TemplateResult {
    return button({
      label: shared.undo,
      name: `${shared.undo}: ${title}`,
      busy: this.action.running === id,
      onClick: () =>
        this.command(id, async () => showUndone(id, (await undo(this.hass, id)).summary)),
    });
  }
}
