// Home Assistant swaps `customElements` and `HTMLElement` for a polyfill as it boots, and this
// module may run first. Whatever was defined before the swap is lost, so Lit is not even
// evaluated until the app's own root element exists.
void customElements.whenDefined("home-assistant").then(async () => {
  // After an upgrade, a page left open is handed the new bundle on top of the old one.
  if (!customElements.get("brain-panel")) await import("./elements");
});
