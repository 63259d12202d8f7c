import type { ComponentProps, VNode } from 'preact';
import { Sheet } from '../../ui/Sheet';
import { useVisit } from '../visit/visit';

/** A sheet that sends commands. It covers the room's notices, so it repeats any complaint. */
export function RoomSheet({ children, ...props }: ComponentProps<typeof Sheet>): VNode {
  const { complaint } = useVisit();
  return (
    <Sheet {...props}>
      {complaint && (
        <p class="complaint" role="alert">
          {complaint}
        </p>
      )}
      {children}
    </Sheet>
  );
}
