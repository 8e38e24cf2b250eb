// The files that the static page carries in itself, compressed and in Base64.

/**
 * A file's contents. The larger files come last in the page, which may still be
 * arriving.
 * @param {"program" | "weights"} name
 */
export async function readPayload(name) {
  const encoded = await arrivedText(name);
  // This decodes the text off the page's thread, and asks no network.
  const decoded = await fetch(`data:;base64,${encoded}`);
  const gzip = new DecompressionStream("gzip");
  return new Response(decoded.body?.pipeThrough(gzip)).arrayBuffer();
}

/**
 * The text of an element, once the element after it has begun.
 * @param {string} id
 * @returns {Promise<string>}
 */
function arrivedText(id) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      const element = document.getElementById(id);
      if (!element?.nextElementSibling) return;
      observer.disconnect();
      resolve(element.textContent);
    }
    observer.observe(document.body, { childList: true });
    look();
  });
}
