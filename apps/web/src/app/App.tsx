import type { ReactElement } from "react";
import { CommandEditor } from "../features/editor/CommandEditor.tsx";
import { DeploymentForm } from "../features/form/DeploymentForm.tsx";
import { DropTarget } from "../features/intake/DropTarget.tsx";
import { useFolder } from "../store/folder.ts";
import { useParsers } from "../store/hooks.ts";
import { useDocument } from "../store/store.ts";
import { Contained } from "../ui/index.ts";
import { FolderView } from "./page/FolderView.tsx";
import { Header } from "./page/Header.tsx";
import { Results } from "./page/Results.tsx";
import { SkipToVerdict } from "./page/SkipToVerdict.tsx";
import { Toast } from "./page/Toast.tsx";
import "./page/page.css";

/** Each part subscribes to what it shows, so a keystroke never passes through here. */
export function App(): ReactElement {
  useParsers();
  const opened = useDocument((state) => state.opened);
  const showsFolder = useFolder(({ isShown }) => isShown);
  return (
    <>
      <Header />
      <main>
        <FolderView />
        <div className="page" hidden={showsFolder}>
          <div className="page-inputs">
            <CommandEditor />
            <SkipToVerdict />
            <Contained name="Form" retryOn={opened}>
              <DeploymentForm key={opened} />
            </Contained>
          </div>
          <Results />
        </div>
        <Toast />
      </main>
      <DropTarget />
    </>
  );
}
