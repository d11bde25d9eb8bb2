// The chosen Module is the address's fragment, so a link can name it and Back undoes a choice.

import { useEffect, useState } from 'preact/hooks';

export const linkTo = (id: string): string => `#${new URLSearchParams({ module: id })}`;

export function choose(id: string | null): void {
  // An empty fragment would scroll to the top.
  location.hash = id === null ? 'all' : linkTo(id);
}

const chosenNow = (): string | null => new URLSearchParams(location.hash.slice(1)).get('module');

export function useChoice(): string | null {
  const [chosen, setChosen] = useState(chosenNow);
  useEffect(() => {
    const follow = (): void => setChosen(chosenNow());
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return chosen;
}
