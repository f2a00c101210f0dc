// Opens a terminal that fills the window, and starts the Go program, which does all the rest.
import { Terminal } from "@xterm/xterm";
import { FitAddon } from "@xterm/addon-fit";

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

async function download() {
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  // The file is compressed here, since not every host would do it.
  const response = await fetch("thumbtack.wasm.gzip");
  const bytes = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "content-type": "application/wasm" } }));
}

function openTerminal() {
  const terminal = new Terminal({
    fontFamily: 'Theta, "DejaVu Sans Mono", Menlo, "Cascadia Mono", Consolas, "Noto Sans Mono", monospace',
    convertEol: true,
  });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  terminal.open(element("#screen"));
  const fit = () => {
    // An on-screen keyboard covers part of the window.
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    element("#screen").style.height = `${height - 8}px`;
    // The type shrinks until 80 columns and 24 rows fit. A cell is about 0.6 by 1.2 of its size.
    terminal.options.fontSize = Math.floor(Math.max(10, Math.min(18, innerWidth / 50, height / 30)));
    fitter.fit();
  };
  fit();
  visualViewport?.addEventListener("resize", fit);
  terminal.focus();
  return terminal;
}

try {
  const program = download();
  Object.assign(globalThis, { terminal: openTerminal() });
  const go = new Go();
  go.env = { GOGC: "600", GOMEMLIMIT: "500MiB" }; // collecting garbage holds up the page's one thread
  const instance = await WebAssembly.instantiate(await program, go.importObject);
  element("#loading").hidden = true;
  await go.run(instance);
} catch (fault) {
  element("#loading").hidden = false;
  element("#fault").hidden = false;
  throw fault;
}
