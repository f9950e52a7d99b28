var bundle=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var handoff_exports={};__export(handoff_exports,{showHandoffBar:()=>showHandoffBar});var BAR_STYLE=`
  :host { all: initial !important; display: contents !important; }
  div { display: flex; align-items: center; gap: 10px; box-sizing: border-box; width: min(720px, 100vw - 24px); inset: auto 0 12px; margin: 0 auto;
    padding: 10px 14px; border: 2px solid #f2c46d; border-radius: 10px; background: #1b1d1f; color: #e8eaec; box-shadow: 0 4px 18px #0006;
    font: 14px/1.4 system-ui, sans-serif; direction: ltr; }
  div.top { inset: 12px 0 auto; }
  p { flex: 1; max-height: 30vh; margin: 0; overflow: auto; overflow-wrap: anywhere; }
  b { display: block; color: #f2c46d; font-size: 12px; }
  button { padding: 6px 12px; border: 1px solid #5d676d; border-radius: 7px; background: none; color: inherit; font: inherit; font-weight: 600; cursor: pointer;\
 }
  button:last-child { border-color: #5ed3c5; background: #5ed3c5; color: #1b1d1f; }`;var KEEP_SHOWN_MS=250;function showHandoffBar(message,until){const world=globalThis;
world.endHandoff?.();const element=(tag,...children)=>{const made=document.createElementNS("http://www.w3.org/1999/xhtml",tag);made.append(...children);return made};
const button=(label,press)=>{const made=element("button",label);made.addEventListener("click",event=>event.isTrusted&&press());return made};const host=element("\
div");const root=host.attachShadow({mode:"closed"});const sheet=new CSSStyleSheet;sheet.replaceSync(BAR_STYLE);root.adoptedStyleSheets=[sheet];for(const type of[
"pointerdown","mousedown","click"])root.addEventListener(type,event=>event.stopPropagation());return new Promise(resolve=>{const time=new Date(until).toLocaleTimeString(
[],{timeStyle:"short"});const bar=element("div",element("p",element("b",`An agent asks for your help, and waits until ${time}`),message),button("Move",()=>bar.classList.
toggle("top")),button("Decline",()=>end("declined")),button("Done",()=>end("done")));Object.assign(bar,{popover:"manual",role:"alert"});root.append(bar);const keepShown=()=>{
const parent=[...document.querySelectorAll("dialog:modal")].at(-1)??document.documentElement;if(host.parentNode!==parent)parent?.append(host);if(host.isConnected)
bar.togglePopover(true);if(Date.now()>until)leave()};const timer=setInterval(keepShown,KEEP_SHOWN_MS);const end=answer=>{clearInterval(timer);removeEventListener(
"pagehide",leave);host.remove();resolve(answer)};const leave=()=>end("ended");world.endHandoff=leave;addEventListener("pagehide",leave);keepShown()})}return __toCommonJS(handoff_exports);})();
