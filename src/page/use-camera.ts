// Moving and zooming the graph, by pointer and on request.

import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BOX_HEIGHT, type Box, type Point, type Size } from './layout.js';

export const MARGIN = 16;
const LARGEST_FIT = 1.35;
/** Below this scale, names are too small to read. */
const READABLE = 0.6;

export interface Camera {
  fit(content: Size): void;
  zoomBy(factor: number): void;
  /** In pixels of the screen. */
  panBy(x: number, y: number): void;
  /** Shows all of `around`, unless `point` is in view and readable already. */
  reveal(point: Point, around: readonly Box[]): void;
}

/** A page that scrolls keeps the wheel for that, unless Ctrl or Command is held. */
function isForCamera(event: MouseEvent): boolean {
  if (event.type !== 'wheel') return !event.button;
  return event.ctrlKey || event.metaKey || document.documentElement.scrollHeight <= innerHeight;
}

/** Moves the first group of the picture. */
export function useCamera(picture: SVGSVGElement | null): Camera | null {
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>().scaleExtent([0.01, 3]).filter(isForCamera), []);
  useLayoutEffect(() => {
    if (!picture) return;
    behaviour.clickDistance(4).on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      picture.querySelector('g')?.setAttribute('transform', transform.toString());
    });
    select(picture).call(behaviour).on('dblclick.zoom', null);
  }, [behaviour, picture]);

  return useMemo(() => {
    if (!picture) return null;
    const view = select(picture);
    const show = (corner: Point, content: Size, largest: number): void => {
      const { width, height } = picture.getBoundingClientRect();
      const scale = Math.min(largest, (width - MARGIN * 2) / content.width, (height - MARGIN * 2) / content.height);
      const centred = zoomIdentity.translate(width / 2, height / 2).scale(scale);
      behaviour.transform(view, centred.translate(-corner.x - content.width / 2, -corner.y - content.height / 2));
    };
    return {
      fit: (content) => show({ x: 0, y: 0 }, content, LARGEST_FIT),
      zoomBy: (factor) => behaviour.scaleBy(view, factor),
      panBy(x, y) {
        const { k } = zoomTransform(picture);
        behaviour.translateBy(view, x / k, y / k);
      },
      reveal(point, around) {
        const { width, height } = picture.getBoundingClientRect();
        const now = zoomTransform(picture);
        const [x, y] = now.apply([point.x, point.y]);
        if (x > 0 && x < width && y > 0 && y < height && now.k >= READABLE) return;
        const xs = around.flatMap((box) => [box.x - box.width / 2, box.x + box.width / 2]);
        const ys = around.flatMap((box) => [box.y - BOX_HEIGHT / 2, box.y + BOX_HEIGHT / 2]);
        const corner = { x: Math.min(...xs), y: Math.min(...ys) };
        show(corner, { width: Math.max(...xs) - corner.x, height: Math.max(...ys) - corner.y }, 1);
      },
    };
  }, [behaviour, picture]);
}
