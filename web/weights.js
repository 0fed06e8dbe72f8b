// Each rule set of checkers has a file of weights. It is fetched when it is first needed, and then
// kept with the rest of this release, where the service worker finds it offline.

const RELEASE = new URL(".", import.meta.url);
const CACHE = `quadrille ${new URL("..", RELEASE)} ${RELEASE.pathname.split("/").slice(-2)[0]}`;

/** A page that came over plain http has no caches. */
const openCache = async () => self.caches?.open(CACHE);

async function keep(address, bytes) {
  const cache = await openCache();
  if (cache && !(await cache.match(address))) await cache.put(address, new Response(bytes));
}

/** Hands the weights of the rule set with this word to `install`, which throws if they are not whole. */
export async function fetchWeights(rules, install) {
  const address = new URL(`weights/${rules}.bin`, RELEASE);
  const response = await fetch(address);
  // Some hosts answer with their front page for a file that they lack.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`${address} is not there.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  try {
    install(bytes);
  } catch (error) {
    // A damaged copy may have been kept before any search could check it.
    await (await openCache())?.delete(address);
    throw error;
  }
  // A full disk must not keep the computer from playing.
  await keep(address, bytes).catch(console.warn);
}

/** Fetches weights before any search asks for them. If that fails, the search will try again. */
export function keepWeights(rules) {
  fetchWeights(rules, () => {}).catch(console.warn);
}
