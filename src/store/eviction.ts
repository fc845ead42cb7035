import { notify, type Notice } from './notices.ts';

const asked = new Set<Notice['id']>();

/**
 * Safari, and every browser on an iPhone, deletes a site's storage after seven days of use without a
 * visit. This asks it not to, once for each notice, and shows the notice if it refuses.
 */
export function askToKeepStorage(notice: Notice): void {
  if (!navigator.vendor.startsWith('Apple') || asked.has(notice.id)) return;
  asked.add(notice.id);
  // A page served over plain HTTP has no `storage`.
  void Promise.resolve(navigator.storage?.persist())
    .catch(() => false)
    .then((granted) => granted || notify(notice));
}
