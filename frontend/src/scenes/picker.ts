import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";

import { Action } from "../shared/action";
import { button } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { baseStyles } from "../shared/styles";
import { design, listRooms, type Room } from "./api";
import { labels } from "./labels";

/** The rooms to design scenes for. Fires `brain-designed` with the new proposal's id. */
@customElement("brain-room-picker")
export class RoomPicker extends BrainElement {
  @state() private rooms?: Room[];

  private readonly action = new Action(this);

  protected override render(): TemplateResult {
    const { rooms, action } = this;
    const waiting = action.running && !rooms;
    return html`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${labels.picker}</summary>
      <div class="stack">
        ${waiting ? html`<p class="secondary">${labels.loading}</p>` : nothing}
        ${rooms?.length === 0 ? html`<p class="secondary">${labels.noRooms}</p>` : nothing}
        <div class="inline">${rooms?.map((room) => this.renderRoom(room))}</div>
        ${action.renderFailure()}
      </div>
    </details>`;
  }

  private renderRoom({ area_id: id, name, lights }: Room): TemplateResult {
    return button({
      label: labels.room(name, lights),
      look: lights > 1 ? "tonal" : "plain",
      busy: this.action.running === `design ${id}`,
      disabled: this.action.running !== undefined,
      onClick: () => this.action.run(`design ${id}`, () => this.design(id)),
    });
  }

  private get details(): HTMLDetailsElement | null {
    return this.renderRoot.querySelector("details");
  }

  private load(): void {
    if (!this.details?.open) return;
    void this.action.run("rooms", async () => {
      const rooms = await listRooms(this.hass);
      this.rooms = rooms.sort((a, b) => b.lights - a.lights || a.name.localeCompare(b.name));
    });
  }

  private async design(areaId: string): Promise<void> {
    const { id } = await design(this.hass, areaId);
    this.details?.removeAttribute("open");
    this.dispatchEvent(new CustomEvent("brain-designed", { detail: id }));
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        padding: 4px 12px;
      }
      details[open] {
        padding-bottom: 8px;
      }
      .button {
        max-width: 100%;
      }
    `,
  ];
}
