import { lazy, type ReactElement, Suspense } from "react";
import { useFolder } from "../../store/folder.ts";
import { Contained } from "../../ui/Contained.tsx";

const RepositoryView = lazy(async () => ({
  default: (await import("../../features/repository/RepositoryView.tsx")).RepositoryView,
}));

export function FolderView(): ReactElement | undefined {
  const { folder, isShown } = useFolder();
  return (
    folder && (
      <Contained name="The table" retryOn={folder}>
        <Suspense>
          <RepositoryView key={folder.id} folder={folder} isShown={isShown} />
        </Suspense>
      </Contained>
    )
  );
}
