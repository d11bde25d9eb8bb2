// The graph in its frame, with the controls that move it.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PageModule } from '../report/page-data.js';
import { drawingOf } from './drawing.js';
import type { Size } from './layout.js';
import { Legend } from './legend.js';
import { type Light, Picture, stateOf } from './picture.js';
import { type Camera, MARGIN, useCamera } from './use-camera.js';

const ZOOM_STEP = 1.4;
const PAN_STEP = 80;
/** A smaller change to the frame, as when the legend wraps, is not worth a new layout that moves every box. */
const NOTABLE_RESIZE = 100;

const KEYS = new Map<string, (camera: Camera, whole: Size) => void>([
  ['+', (camera) => camera.zoomBy(ZOOM_STEP)],
  ['=', (camera) => camera.zoomBy(ZOOM_STEP)],
  ['-', (camera) => camera.zoomBy(1 / ZOOM_STEP)],
  ['0', (camera, whole) => camera.fit(whole)],
  ['ArrowLeft', (camera) => camera.panBy(PAN_STEP, 0)],
  ['ArrowRight', (camera) => camera.panBy(-PAN_STEP, 0)],
  ['ArrowUp', (camera) => camera.panBy(0, PAN_STEP)],
  ['ArrowDown', (camera) => camera.panBy(0, -PAN_STEP)],
]);

const BUTTONS = [
  ['-', '−', 'Zoom out'],
  ['+', '+', 'Zoom in'],
  ['0', 'Fit', 'Fit the graph'],
] as const;

/** The room inside an element's margins. */
function useFrame(element: Element | null): Size | null {
  const [frame, setFrame] = useState<Size | null>(null);
  useLayoutEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const inside = (length: number): number => Math.max(MARGIN, length - MARGIN * 2);
      const [width, height] = [inside(element.clientWidth), inside(element.clientHeight)];
      setFrame((old) =>
        old && Math.hypot(old.width - width, old.height - height) < NOTABLE_RESIZE ? old : { width, height },
      );
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return frame;
}

interface GraphProps {
  modules: readonly PageModule[];
  light: Light;
  churn: ReadonlyMap<string, number>;
  /** More controls. */
  children: ComponentChildren;
}

export function Graph({ modules, light, churn, children }: GraphProps) {
  const [picture, setPicture] = useState<SVGSVGElement | null>(null);
  const frame = useFrame(picture?.parentElement ?? null);
  const camera = useCamera(picture);
  const drawingIn = useMemo(() => drawingOf(modules, churn), [modules, churn]);
  const drawing = useMemo(() => frame && drawingIn(frame), [drawingIn, frame]);
  const chosen = light.kind === 'choice' ? light.module.id : null;

  useLayoutEffect(() => {
    if (drawing) camera?.fit(drawing.layout);
  }, [camera, drawing]);
  useLayoutEffect(() => {
    const box = chosen === null ? undefined : drawing?.layout.boxes.get(chosen);
    const lit = [...(drawing?.layout.boxes.values() ?? [])].filter(({ id }) => stateOf(id, light) !== 'dim');
    if (box) camera?.reveal(box, lit);
  }, [camera, drawing, chosen]);

  const press = (key: string): void => {
    if (camera && drawing) KEYS.get(key)?.(camera, drawing.layout);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!KEYS.has(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    press(event.key);
  };

  return (
    <section class="card graph" aria-label="Graph">
      <div class="toolbar">
        {drawing && <Legend drawing={drawing} light={light} hasChurn={churn.size > 0} />}
        <p class="actions">
          {children}
          {BUTTONS.map(([key, face, name]) => (
            <button key={key} type="button" aria-label={name} title={`${name} (${key})`} onClick={() => press(key)}>
              {face}
            </button>
          ))}
        </p>
      </div>
      <div class="frame">
        <svg
          ref={setPicture}
          role="application"
          aria-label="The Modules. Arrow keys move the graph, plus and minus zoom it, and 0 fits it."
          tabindex={0}
          onKeyDown={onKeyDown}
        >
          <g>{drawing && <Picture drawing={drawing} light={light} churn={churn} />}</g>
        </svg>
      </div>
    </section>
  );
}
