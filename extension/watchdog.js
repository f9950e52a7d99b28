// Connecting to the service worker starts it, so this brings it back whenever it ends.
function hold() {
  chrome.runtime.connect({ name: 'watchdog' }).onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // reading it marks it as handled
    setTimeout(hold, 200);
  });
}
hold();
