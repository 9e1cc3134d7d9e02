import type { ReactElement } from "react";
import { TextField } from "../../ui/index.ts";
import { ownAddress, parseAddress, useTeamAddress } from "./address.ts";

export function AddressSection(): ReactElement {
  const { typed } = useTeamAddress();
  const isLocal = /^file:|^https?:\/\/(127\.0\.0\.1|localhost)\b/.test(parseAddress(typed) ?? ownAddress());
  return (
    <TextField
      label="Base URL"
      value={typed}
      placeholder={ownAddress()}
      error={
        typed.trim() !== "" && parseAddress(typed) === undefined
          ? "Give a whole address, such as https://docs.example.com/rungs/."
          : undefined
      }
      hint={
        isLocal
          ? "This address works only on this machine. Give the one where your team hosts Rungs."
          : "Links and embeds point here. This browser remembers it."
      }
      onChange={(text) => useTeamAddress.setState({ typed: text })}
    />
  );
}
