import { lazy, Suspense, type ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import type { Titled } from '../../locales/message';
import { openTab } from '../../state/focus';
import { useFocus, useLive } from '../hooks';
import { Panel } from '../kit';

const FILES = import.meta.glob<ComponentType>('../panels/**/*Panel.tsx', { import: 'default' });

/** `StepperPanel.tsx` is the panel `stepper`. Each is downloaded when first shown. */
export const PANELS = Object.fromEntries(
  Object.entries(FILES).map(([path, load]) => {
    const [, initial, rest] = /(\w)(\w*)Panel\.tsx$/.exec(path)!;
    return [initial.toLowerCase() + rest, lazy(async () => ({ default: await load() }))];
  }),
);

interface PlaceProps {
  name: string;
  panels: Titled[];
  className?: string;
}

/** One card of the screen, with a tab for each of its panels. */
export function Place({ name, panels, className }: PlaceProps) {
  const { t } = useTranslation();
  const wanted = useFocus(({ tabs }) => tabs[name]);
  const runId = useLive(({ info }) => info.id);
  const id = panels.find((panel) => panel === wanted) ?? panels[0];
  const Content = PANELS[id];
  const options = panels.map((value) => ({ value, label: t(`${value}.title`) }));
  return (
    <Panel
      exportable
      className={className}
      title={t(`${id}.title`)}
      help={t(`${id}.help`)}
      tabs={panels.length > 1 ? { value: id, options, onChange: (panel) => openTab(name, panel) } : undefined}
      resetKeys={[id, runId]}
    >
      <Suspense>
        <Content />
      </Suspense>
    </Panel>
  );
}
