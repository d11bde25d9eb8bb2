// Moving and zooming the graph, by pointer and on request.

import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Point, Size } from './layout.js';

export const MARGIN = 24;
const LARGEST_FIT = 1.3;
/** Below this scale, names are too small to read. */
const READABLE = 0.6;

export interface Camera {
  fit(content: Size): void;
  zoomBy(factor: number): void;
  /** In pixels of the screen. */
  panBy(x: number, y: number): void;
  /** Brings a point into view, at a readable scale. It stays put if it is there already. */
  reveal(point: Point): void;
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
    const centreOn = ({ x, y }: Point, scale: number): void => {
      const { width, height } = picture.getBoundingClientRect();
      const centred = zoomIdentity.translate(width / 2, height / 2).scale(scale);
      behaviour.transform(view, centred.translate(-x, -y));
    };
    return {
      fit(content) {
        const { width, height } = picture.getBoundingClientRect();
        const scale = Math.min((width - MARGIN * 2) / content.width, (height - MARGIN * 2) / content.height);
        centreOn({ x: content.width / 2, y: content.height / 2 }, Math.min(LARGEST_FIT, scale));
      },
      zoomBy: (factor) => behaviour.scaleBy(view, factor),
      panBy(x, y) {
        const { k } = zoomTransform(picture);
        behaviour.translateBy(view, x / k, y / k);
      },
      reveal(point) {
        const { width, height } = picture.getBoundingClientRect();
        const now = zoomTransform(picture);
        const [x, y] = now.apply([point.x, point.y]);
        const isInView = x > 0 && x < width && y > 0 && y < height;
        if (!isInView || now.k < READABLE) centreOn(point, Math.max(now.k, 0.8));
      },
    };
  }, [behaviour, picture]);
}
