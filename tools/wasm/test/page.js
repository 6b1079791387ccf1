// Runs the cases in a page, and again in a worker that is this same script. The page posts both lists of failures.
import { runCases } from './cases.js';

const ENTRY_POINT = './node_modules/demi/src/browser.js';

const failures = await import(ENTRY_POINT)
    .then(async ({ default: load }) => runCases(await load()))
    .catch(error => [String(error)]);

if (typeof document === 'undefined') {
    postMessage(failures);
} else {
    const worker = new Worker(import.meta.url, { type: 'module' });
    const workerFailures = await new Promise(resolve => {
        worker.onmessage = event => resolve(event.data);
        worker.onerror = event => resolve([String(event.message)]);
    });
    await fetch('/', { method: 'POST', body: JSON.stringify({ page: failures, worker: workerFailures }) });
}
