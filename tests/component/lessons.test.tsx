import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { resetWorkspace, undo, useWorkspace } from '../../src/store/workspace-store.ts';
import { Lessons } from '../../src/views/lessons/lessons.tsx';
import { useProgress } from '../../src/views/lessons/progress.ts';
import { hidesResults } from '../../src/workspace/classwork.ts';
import { begun } from '../support/class.ts';

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

const reload = () => useProgress.setState(useProgress.getInitialState());

beforeEach(() => {
  localStorage.clear();
  reload();
});

test('during an exercise the lessons run, and opening one neither loses nor reveals it', () => {
  const exercise = begun(2);
  resetWorkspace(exercise);
  render(<Lessons />);
  press(/^1\/10/);
  press(/A repair/);
  press('Next');
  press('Show me');
  expect(screen.getByText('It is the code of “3”.')).toBeVisible();
  expect(useWorkspace.getState()).toBe(exercise);

  press('Open in the Recall view');
  const { pairs, lab } = useWorkspace.getState();
  expect(pairs.map(({ label }) => label)).toEqual(['1', '2', '3']);
  expect(lab.classwork).toEqual({ ...exercise.lab.classwork, onScreen: false });
  undo();
  expect(useWorkspace.getState()).toEqual(exercise);
  expect(hidesResults(useWorkspace.getState().lab.classwork)).toBe(true);
});

test('a double tap on Next leaves the question that it reaches unanswered', () => {
  localStorage.setItem('recall-lab:lesson', 'repair 0 0');
  render(<Lessons />);
  const next = screen.getByRole('button', { name: 'Next' });
  for (const detail of [1, 2]) fireEvent.click(next, { detail });
  expect(next).toHaveTextContent('Show me');
  fireEvent.click(next, { detail: 1 });
  expect(screen.getByText('It is the code of “3”.')).toBeVisible();
});

test('closing the lessons keeps an answer with the edits that it is about, and a reload keeps neither', () => {
  localStorage.setItem('recall-lab:lesson', 'repair 1 0');
  render(<Lessons />);
  press('Pixel 4');
  press('“2”');
  cleanup();
  render(<Lessons />);
  expect(screen.getByText('Right! It is the code of “2”.')).toBeVisible();
  cleanup();
  reload();
  render(<Lessons />);
  expect(screen.getByText('Which digit’s code will appear?')).toBeVisible();
  expect(screen.getByRole('button', { name: 'Pixel 4' })).toHaveAttribute('aria-pressed', 'false');
});

test.each([
  ['maxnet 2 1', /^Iteration 2/],
  ['maxnet 99 0', /^Meet a memory/],
  ['{', /^Meet a memory/],
])('the kept place “%s” opens at %s', (place, title) => {
  localStorage.setItem('recall-lab:lesson', place);
  render(<Lessons />);
  expect(screen.getByText(title)).toBeVisible();
});
