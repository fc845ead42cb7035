import { packLink } from '../../src/formats/workspace/link.ts';
import { renamePair } from '../../src/workspace/edits/memory.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { earlierWork, expectMarks, newTab, stored } from '../support/saved-work.ts';
import { answer, button, expect, inputPixel, test } from '../support/page.ts';

const cursedLink = async () =>
  `./#/recall/${await packLink(renamePair(2, 'cursed')(FIRST_WORKSPACE))}`;

const marks = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) => (key.includes(':mark:') ? localStorage[key] : [])),
  );

async function crash(page) {
  const devtools = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
}

test('a link that freezes the page does not freeze the next one, and nothing is lost', async ({
  page,
  context,
}) => {
  // It stands for any fault: whenever a network answers with this label, the page never returns.
  await context.addInitScript(() =>
    new MutationObserver(() => {
      if (!document.querySelector('[aria-label=BAM] [role=status]')?.textContent.includes('cursed'))
        return;
      console.info('frozen');
      for (;;);
    }).observe(document, { childList: true, subtree: true, characterData: true }),
  );
  await page.goto('./');
  await inputPixel(page, 4).click();
  const link = await cursedLink();
  await Promise.all([
    page.waitForEvent('console', (message) => message.text() === 'frozen'),
    page.evaluate((address) => void setTimeout(() => location.assign(address)), link),
  ]);

  const next = await newTab(context);
  await expect(next.getByRole('alert')).toContainText('froze or crashed');
  await expectMarks(next);
  await page.close();
  await expect(await earlierWork(next)).toHaveText([/1, 2, cursed/, /1, 2, 3/]);
  const later = await newTab(context);
  await expectMarks(later);
  await expect(later.getByRole('alert')).toHaveCount(0);
});

test('after one crash in the middle of work it opens again; after a second it is set aside', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await inputPixel(page, 4).click();
  await expect.poll(() => marks(page)).toEqual(['1']);
  await crash(page);

  const second = await context.newPage();
  await second.clock.install();
  await second.goto('./');
  await expectMarks(second, 4);
  await second.clock.fastForward(60_000);
  await crash(second);

  const third = await newTab(context);
  await expect(third.getByRole('alert')).toContainText('froze or crashed');
  await button(third, 'Show').click();
  await button(third.getByRole('dialog').getByRole('listitem'), 'Open').click();
  await expectMarks(third, 4);
  await third.reload();
  await expectMarks(third, 4);
  expect(await stored(third)).toHaveLength(1);
});

test('a tab that is closed while it loads its work does not blame the work', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await inputPixel(page, 4).click();
  const held = [];
  await page.route('**/assets/restore-*.js', (route) => held.push(route));
  await page.reload();
  await expect.poll(() => held).toHaveLength(1);
  // A browser tells a page that it is closing, and may let its scripts run a little longer.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide')));
  await held[0].continue();
  await expectMarks(page, 4);
  expect(await marks(page)).toEqual(['0']);

  const next = await newTab(context);
  await expectMarks(next, 4);
  await expect(next.getByRole('alert')).toHaveCount(0);
});

test.describe(() => {
  test.use({ expectedErrors: /a fault/ });

  test('work that its view cannot show has a way out', async ({ page }) => {
    await page.addInitScript(() => {
      const { createElement } = Object.getOwnPropertyDescriptors(Document.prototype);
      document.createElement = (name) => {
        const cursed = sessionStorage['recall-lab:tab']?.includes('cursed');
        if (cursed && name === 'section') throw new Error('a fault');
        return createElement.value.call(document, name);
      };
    });
    await page.goto(await cursedLink());
    await button(page, 'Open the worked example').click();
    await expect(answer(page, 'BAM')).toHaveText(/^3/);
    await expect(await earlierWork(page)).toHaveText([/1, 2, cursed/]);
  });
});
