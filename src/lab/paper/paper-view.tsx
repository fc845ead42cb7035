import { memo, type CSSProperties } from 'react';
import { PAGE, type Block, type Cover, type Paper } from '../../course/report/document.ts';
import { FIGURE_FONT } from '../../course/report/drawing.ts';
import { classes } from '../../ui/classes.ts';
import { useSize } from '../../ui/use-width.ts';
import { PaperBlock } from './blocks.tsx';
import styles from './paper.module.css';

const PAGE_PIXELS = (PAGE.width / 25.4) * 96;

/** A paper of more blocks than this is laid out only where it is in sight. */
const LONG = 95;

const lines = (texts: readonly string[]) => texts.map((text, at) => <div key={at}>{text}</div>);

function TitlePage({ cover }: { cover: Cover }) {
  return (
    <div className={styles.cover}>
      {lines(cover.institution)}
      <h2>{cover.title}</h2>
      {lines(cover.subject)}
      <div className={styles.people}>
        {cover.people.map((person, at) => (
          <div key={at}>{lines(person)}</div>
        ))}
      </div>
      <div className={styles.place}>{cover.place}</div>
    </div>
  );
}

/** The blocks from each heading to the next. */
function sectionsOf(blocks: readonly Block[]): Block[][] {
  const sections: Block[][] = [];
  for (const block of blocks) {
    if (block.kind === 'heading' || sections.length === 0) sections.push([]);
    sections.at(-1)?.push(block);
  }
  return sections;
}

const Body = memo(function Body({ blocks }: { blocks: readonly Block[] }) {
  return (
    <div className={styles.body}>
      {sectionsOf(blocks).map((section, s) => (
        <div key={s} className={classes(blocks.length > LONG && styles.lazy)}>
          {section.map((block, at) => (
            <PaperBlock key={at} block={block} />
          ))}
        </div>
      ))}
    </div>
  );
});

/** A transform leaves the layout as it was, so the desk is told the height of the scaled paper. */
function reportHeight(paper: HTMLElement) {
  const report = () =>
    paper.parentElement?.style.setProperty('--height', `${paper.offsetHeight}px`);
  // The desk is observed too, and may not be resized within the same round.
  const observer = new ResizeObserver(() => requestAnimationFrame(report));
  observer.observe(paper);
  return () => observer.disconnect();
}

/** A paper as it will print, enlarged with the app, and scaled down where the screen is narrower. */
export function PaperView({ paper }: { paper: Paper }) {
  const { language, title, margins, cover, blocks } = paper;
  const [{ width, zoom }, measure] = useSize(PAGE_PIXELS);
  const { top, right, bottom, left } = margins;
  const margin = `${top}mm ${right}mm ${bottom}mm ${left}mm`;
  const layout = {
    '--margin': margin,
    '--text-height': `${PAGE.height - top - bottom}mm`,
    fontFamily: FIGURE_FONT,
  } as CSSProperties;
  const scale = { '--scale': Math.min(zoom, width / PAGE_PIXELS) } as CSSProperties;
  // A page rule cannot read custom properties.
  const pageRules = `
    @page { size: A4; margin: ${margin};
      @top-right { content: counter(page); font: 12pt ${FIGURE_FONT}; } }
    ${cover ? '@page :first { @top-right { content: ""; } }' : ''}`;
  return (
    <div ref={measure} className={styles.desk} style={scale}>
      <style>{pageRules}</style>
      <article
        ref={reportHeight}
        lang={language}
        aria-label={title}
        className={styles.paper}
        style={layout}
      >
        {cover && <TitlePage cover={cover} />}
        <Body blocks={blocks} />
      </article>
    </div>
  );
}
