// The service worker imports this. It stores one file at a time, and before each it waits for any page that is using
// the network, which says so by holding a lock in `src/app/offline/locks.ts`.
/* global self, navigator */
const fetchNow = self.fetch

self.fetch = async (...request) => {
  await navigator.locks.request('halofall:network', () => undefined)
  return fetchNow(...request)
}
