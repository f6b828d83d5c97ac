// Prints the milliseconds that a frame of the Wreck takes in its web page's worker.
import { pathToFileURL } from 'node:url';
import { exported, launchBrowser, sample } from '../clients/support.js';

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 64, height: 64 } });
await page.goto(pathToFileURL(exported(sample('wreck'), 'web')).href);
const milliseconds = await page.evaluate(async () => {
  // The first run lets the browser finish compiling.
  await window.tidewright.seek(10);
  await window.tidewright.seek(0);
  const start = performance.now();
  await window.tidewright.seek(10);
  return (performance.now() - start) / 600;
});
console.log(`ms/frame=${milliseconds}`);
await browser.close();
