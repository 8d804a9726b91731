import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { subscribeFindings } from "../findings/api";
import { fire, SETTINGS } from "../ha/hass";
import { subscribeProposals } from "../proposals/api";
import { iconButton } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { outdated } from "../shared/outdated";
import { ServerData } from "../shared/server-data";
import { baseStyles } from "../shared/styles";
import "../shared/toaster";
import { labels } from "./labels";
import "./tab-bar";
import { type Lists, type Tab, TABS } from "./tabs";

/** The sidebar panel: a toolbar, and the tab that the address names. */
@customElement("brain-panel")
export class Panel extends BrainElement {
  @property({ type: Boolean }) narrow = false;
  @property({ attribute: false }) route?: { path: string };

  private readonly lists: Lists = {
    proposals: new ServerData(this, subscribeProposals),
    findings: new ServerData(this, subscribeFindings),
  };

  private get tab(): Tab {
    const path = this.route?.path.split("/")[1];
    return TABS.find((tab) => tab.path === path) ?? TABS[0];
  }

  protected override render(): TemplateResult {
    const { hass, tab, lists } = this;
    const links = TABS.map(({ path, label, count }) => ({ path, label, count: count?.(lists) }));
    const sidebarHidden = this.narrow || hass.dockedSidebar === "always_hidden";
    return html`
      <header>
        <div class="toolbar">
          ${
            sidebarHidden && !hass.kioskMode
              ? iconButton("mdi:menu", labels.menu, () => fire(this, "hass-toggle-menu"))
              : nothing
          }
          <h1>${labels.name}</h1>
          <a
            class="button icon"
            href=${SETTINGS}
            aria-label=${labels.settings}
            title=${labels.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <brain-tab-bar .links=${links} .current=${tab.path}></brain-tab-bar>
      </header>
      <main tabindex="-1" aria-label=${tab.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${tab.label}</h2>
          ${outdated(hass)} ${tab.render(hass, lists)}
        </div>
        <brain-toaster .hass=${hass}></brain-toaster>
      </main>
    `;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get("route");
    if (before && before.path !== this.route?.path) this.scrollTop = 0;
  }

  private focusToast(): void {
    void this.renderRoot.querySelector("brain-toaster")?.focusNewest();
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        height: 100dvh;
        overflow-y: auto;
        scroll-padding: 120px 0;
        background: var(--primary-background-color);
        --start: var(--safe-area-content-inset-left, var(--safe-area-inset-left, 0px));
        --end: var(--safe-area-content-inset-right, var(--safe-area-inset-right, 0px));
      }
      header {
        position: sticky;
        z-index: 2;
        top: 0;
        padding: var(--safe-area-inset-top, 0px) var(--end) 0 var(--start);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
        background: var(--app-header-background-color);
        color: var(--app-header-text-color);
      }
      .toolbar {
        display: flex;
        align-items: center;
        height: var(--header-height, 56px);
        padding: 0 12px;
      }
      h1 {
        flex: 1;
        margin-inline-start: 12px;
        font-size: var(--ha-font-size-xl, 20px);
        font-weight: 400;
      }
      @media (min-width: 1200px) {
        header {
          display: grid;
        }
        header > * {
          grid-area: 1 / 1;
        }
        .toolbar,
        brain-tab-bar {
          height: calc(var(--header-height, 56px) - 1px);
        }
        brain-tab-bar {
          justify-self: center;
        }
      }
      main {
        display: flex;
        flex: 1 0 auto;
        flex-direction: column;
        justify-content: space-between;
        width: 100%;
        max-width: 760px;
        margin: 0 auto;
        padding: 16px calc(12px + var(--end)) calc(8px + var(--safe-area-inset-bottom, 0px))
          calc(12px + var(--start));
      }
      main:focus-visible {
        outline: none;
      }
    `,
  ];
}
