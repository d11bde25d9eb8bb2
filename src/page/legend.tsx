import { counted } from '../model/words.js';
import type { Drawing } from './drawing.js';
import type { Light } from './picture.js';

type Key = readonly [isShown: boolean, look: string, meaning: string];

/** Explains the marks that the graph now has, and no others. */
export function Legend({ drawing, light, hasChurn }: { drawing: Drawing; light: Light; hasChurn: boolean }) {
  const { modules, arrows, restingArrows } = drawing;
  const isChosen = light.kind === 'choice';
  const implied = arrows.length - restingArrows.length;
  const keys: Key[] = [
    [isChosen, 'swatch near', 'concerned directly'],
    [isChosen, 'swatch far', 'through others'],
    [isChosen, 'swatch used', 'used by it'],
    [isChosen && hasChurn, 'number', 'commits'],
    [!isChosen && hasChurn, 'swatch heat', 'commits'],
    [
      arrows.length > 0,
      'stroke',
      implied > 0 && !isChosen ? `uses (${counted(implied, 'implied one')} hidden)` : 'uses',
    ],
    [(isChosen ? arrows : restingArrows).some(({ isForTests }) => isForTests), 'stroke tests', 'for tests'],
    [!isChosen && arrows.some(({ closesCycle }) => closesCycle), 'stroke cyclic', 'closes a cycle'],
    [modules.some(({ risk }) => risk === 'mid'), 'mark mid', 'mid risk'],
    [modules.some(({ risk }) => risk === 'high'), 'mark high', 'high risk'],
  ];
  return (
    <ul class="legend muted" aria-label="Legend">
      {keys.map(
        ([isShown, look, meaning]) =>
          isShown && (
            <li key={look}>
              <span class={look} />
              {meaning}
            </li>
          ),
      )}
    </ul>
  );
}
