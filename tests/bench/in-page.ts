/**
 * Runs in the page before the app does. Controls are worked from inside the page, because a test
 * tool's own searches would be the longest tasks on the main thread.
 */
export function installProbe() {
  let deadline = Infinity;
  async function frame() {
    if (performance.now() > deadline) throw new Error('It did not finish');
    return new Promise(requestAnimationFrame);
  }
  const scope = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const busy = () =>
    !document.querySelector('main > *:not([aria-live])') ||
    document.querySelector('progress, [aria-busy=true]') ||
    [...document.querySelectorAll('main > p, dialog p, [aria-label=Input] p')].some(
      (p) => p.textContent === 'Loading…',
    );

  /** A control is known by its label or by its text, or by how they start if `name` ends in a star. */
  const isCalled = (element, name) =>
    [element.ariaLabel, element.textContent].some((text) =>
      name.endsWith('*') ? text?.startsWith(name.slice(0, -1)) : text === name,
    );

  async function find(selector, name) {
    for (let idle = 0; idle < 180; idle = busy() ? 0 : idle + 1) {
      const found = [...scope().querySelectorAll(selector)].find(
        (element) => !element.disabled && (name === undefined || isCalled(element, name)),
      );
      if (found) return found;
      await frame();
    }
    throw new Error(`There is no ${name ?? selector}`);
  }

  /** The time at which nothing was loading or calculating any more. */
  async function settled() {
    let since;
    for (let quiet = 0; quiet < 8; quiet++) {
      await frame();
      if (busy()) quiet = -1;
      else if (quiet === 0) since = performance.now();
    }
    return since;
  }

  let slowestPaint = 0;

  const send = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));

  window.probe = {
    frame,
    find,
    settled,
    /** How long an act takes to finish, and the longest gap between timer ticks meanwhile. */
    async time(act) {
      deadline = performance.now() + 60_000;
      await settled();
      const start = performance.now();
      let [tick, block] = [start, 0];
      const timer = setInterval(() => {
        block = Math.max(block, performance.now() - tick);
        tick = performance.now();
      });
      try {
        await act();
        return { took: (await settled()) - start, block };
      } finally {
        clearInterval(timer);
        deadline = Infinity;
      }
    },
    /** Times each real press and release, from the mouse's own time stamp until the next frame is painted. */
    watchPresses() {
      function timeUntilPainted({ timeStamp }) {
        const painted = () =>
          (slowestPaint = Math.max(slowestPaint, performance.now() - timeStamp));
        requestAnimationFrame(
          () => void scheduler.postTask(painted, { priority: 'user-blocking' }),
        );
      }
      for (const type of ['pointerdown', 'pointerup'])
        addEventListener(type, timeUntilPainted, true);
    },
    /** The longest of those times since the last call. */
    slowestPaint() {
      const result = slowestPaint;
      slowestPaint = 0;
      return result;
    },
    async backToRecall() {
      for (const dialog of document.querySelectorAll('dialog[open]')) dialog.requestClose();
      document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
      await frame();
      await probe.press('Recall');
    },
    async downloadWord() {
      await probe.type('Your name', 'Student');
      await probe.download('Download Word');
    },
    /** In Present, goes from storing to recall. */
    async presentRecall() {
      (await find('[aria-label="What to play"] button', 'Recall')).click();
      await frame();
    },
    async openWorkspace(file) {
      await probe.press('Open');
      await probe.pickFile(file);
      while (document.querySelector('dialog')) await frame();
    },
    async press(name) {
      (await find('button, nav a, label, summary', name)).click();
      await frame();
    },
    /** Chooses an option by its value or its text. */
    async choose(name, wanted) {
      const select = await find('select', name);
      const option = [...select.options].find(({ value, text }) => [value, text].includes(wanted));
      if (!option) throw new Error(`${name} has no ${wanted}`);
      select.value = option.value;
      send(select, 'change');
      await frame();
    },
    async type(name, text) {
      const field = (await find('label', `${name}*`)).control;
      Reflect.set(Object.getPrototypeOf(field), 'value', text, field);
      send(field, 'input');
      await frame();
    },
    async pickFile(file) {
      const input = await find('input[type=file]');
      const data = new DataTransfer();
      data.items.add(file);
      input.files = data.files;
      send(input, 'change');
      await frame();
    },
    /** Drags across an element, one sample a frame. */
    async stroke(selector) {
      const element = await find(selector);
      const { left, top, width, height } = element.getBoundingClientRect();
      for (let i = 0; i <= 11; i++) {
        const type = i === 0 ? 'pointerdown' : i === 11 ? 'pointerup' : 'pointermove';
        const share = (i + 0.5) / 12;
        element.dispatchEvent(
          new PointerEvent(type, {
            bubbles: true,
            isPrimary: true,
            pointerId: 1,
            buttons: 1,
            clientX: left + width * share,
            clientY: top + height * share,
          }),
        );
        await frame();
      }
    },
    /** Resolves once the page hands over a file. */
    async download(name) {
      let saved = false;
      HTMLAnchorElement.prototype.click = () => {
        delete HTMLAnchorElement.prototype.click;
        saved = true;
      };
      (await find('button', name)).click();
      while (!saved) await frame();
    },
  };
}
