// On every page of a site with an endpoint: the balance in the header, gated extras and sync.

import type { WalletState } from "../account/api";
import { gateExtras } from "../account/extras";
import { StoredWallet } from "../account/wallet";
import { canClaim, coinIcon, coins } from "../account/words";
import { fill, h } from "../dom";
import { loadModule, provide } from "../loader";

const storage = loadModule("storage");
const wallet = new StoredWallet(storage);
wallet.start();
storage.then((storage) => gateExtras(wallet, storage));

function drawBalance(link: HTMLElement, { account }: WalletState): void {
  const claimable = account !== undefined && canClaim(account);
  const title = account ? `Account: ${coins(account.balance)}${claimable ? ", and more to claim" : ""}` : "";
  link.toggleAttribute("data-claimable", claimable);
  link.title = title;
  link.ariaLabel = title || null;
  fill(link, account ? [coinIcon(), h("span", null, account.balance)] : "Account");
}

const mount = (link: HTMLElement) => wallet.watch((state) => drawBalance(link, state));

provide("coins", Object.assign(wallet, { mount }));
