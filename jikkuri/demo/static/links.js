/** What the LINE app would do with an address. Those at line.me are acted out, never opened. */
export function followLink(address, phone) {
  const url = new URL(address);
  if (!/(^|\.)line\.me$/.test(url.hostname)) {
    // It is a page of the bot's. The path alone works through a forwarded port too.
    phone.browser.open(url.pathname + url.search + url.hash);
    return;
  }
  phone.browser.close();
  if (url.pathname === "/R/share") {
    phone.picker.open(url.searchParams.get("text"));
  } else if (url.pathname.startsWith("/R/oaMessage/")) {
    phone.writeToBot(decodeURIComponent(url.search.slice(1)));
  } else if (url.pathname.startsWith("/R/ti/p/")) {
    phone.addBot();
  }
}
