import { ChevronLeft, ChevronRight, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { imageOf } from '../../course/glyphs.ts';
import { fontGlyph, sourceOf } from '../../course/setting/alphabets.ts';
import {
  addGlyph,
  changeGrid,
  labelsInUse,
  paintGlyph,
  removeGlyph,
  resetGlyph,
} from '../../course/setting/drafting.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { TextInput } from '../../ui/controls/field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { PixelGrid, pitchToFit } from '../../ui/grid/pixel-grid.tsx';
import { Card, Hint, Row } from '../../ui/layout.tsx';
import { CLASS_LIMITS } from '../../workspace/class-limits.ts';
import type { Assignment } from '../../workspace/classwork.ts';
import { MAX_LABEL_LENGTH } from '../../workspace/workspace.ts';
import { changeDraft } from '../../store/assignments.ts';
import { GridFields } from './grid-fields.tsx';
import styles from './teaching.module.css';

interface EditorProps {
  assignment: Assignment;
  at: number;
  onMove: (at: number | null) => void;
}

function GlyphEditor({ assignment, at, onMove }: EditorProps) {
  const words = useWords(teachingWords).glyphs;
  const { quote } = useCommonWords();
  const { grid, glyphs, variants } = assignment;
  const glyph = glyphs[at];
  const { label } = glyph;
  const uses = variants.filter(({ store, distort }) => [...store, ...distort].includes(label));
  const move = (by: number) => onMove((at + by + glyphs.length) % glyphs.length);
  function remove() {
    onMove(null);
    changeDraft(removeGlyph(label));
  }
  return (
    <Dialog title={words.one(quote(label))} onClose={() => onMove(null)}>
      <div className={styles.editor}>
        <Button look="quiet" icon={ChevronLeft} label={words.previous} onClick={() => move(-1)} />
        <PixelGrid
          strokes
          grid={grid}
          label={words.one(quote(label))}
          values={imageOf(glyph)}
          pitch={pitchToFit(grid, 256, 320, 44)}
          onPaint={(units, value, stroke) => changeDraft(paintGlyph(label, units, value), stroke)}
        />
        <Button look="quiet" icon={ChevronRight} label={words.next} onClick={() => move(1)} />
      </div>
      <Row>
        <Hint className={styles.grow}>{words.uses(uses.length)}</Hint>
        {fontGlyph(label) && (
          <Button
            small
            disabled={Boolean(sourceOf(glyph))}
            onClick={() => changeDraft(resetGlyph(label))}
          >
            {words.reset}
          </Button>
        )}
        {uses.length === 0 && (
          <Button small icon={Trash2} onClick={remove}>
            {words.remove}
          </Button>
        )}
      </Row>
    </Dialog>
  );
}

/** The pictures, each drawn once for all the variants. */
export function GlyphsCard({ assignment }: { assignment: Assignment }) {
  const words = useWords(teachingWords).glyphs;
  const { quote } = useCommonWords();
  const { grid, glyphs } = assignment;
  const [open, setOpen] = useState<number | null>(null);
  const [name, setName] = useState('');
  const used = labelsInUse(assignment);
  return (
    <Card
      title={words.title}
      actions={<GridFields grid={grid} onChange={(next) => changeDraft(changeGrid(next))} />}
    >
      <Hint>{words.hint}</Hint>
      <div className={styles.glyphs}>
        {glyphs.map((glyph, at) => (
          <button
            key={glyph.label}
            type="button"
            aria-haspopup="dialog"
            aria-label={words.redraw(quote(glyph.label))}
            data-unused={!used.has(glyph.label) || undefined}
            onClick={() => setOpen(at)}
          >
            <Picture grid={grid} image={imageOf(glyph)} size={42} />
            <span>{glyph.label}</span>
          </button>
        ))}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          changeDraft(addGlyph(name));
          setOpen(glyphs.length);
          setName('');
        }}
      >
        <Row>
          <TextInput
            aria-label={words.name}
            placeholder={words.name}
            maxLength={MAX_LABEL_LENGTH}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Button
            type="submit"
            icon={Plus}
            disabled={name.trim() === '' || glyphs.length >= CLASS_LIMITS.glyphs}
          >
            {words.add}
          </Button>
        </Row>
      </form>
      {open !== null && open < glyphs.length && (
        <GlyphEditor assignment={assignment} at={open} onMove={setOpen} />
      )}
    </Card>
  );
}
