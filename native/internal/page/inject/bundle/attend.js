var bundle=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var attend_exports={};__export(attend_exports,{attend:()=>attend});var lifetime=new AbortController;var CARD=/\b(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|65\d\d|35\d\d|62\d\d)(?:[ -]?\d{4}){3}\b|\b3[47]\d\d[ -]?\d{6}[ -]?\d{5}\b/g;var SHOWN_DIGITS=4;function passesLuhn(number){const digits=[...number.replace(/\D/g,"")].reverse().map(Number);return digits.reduce((sum,digit,i)=>sum+(i%2?digit*2%10+Math.floor(
digit/5):digit),0)%10===0}function maskCards(text){return text.length<15?text:text.replace(CARD,number=>passesLuhn(number)?`**** ${number.slice(-SHOWN_DIGITS)}`:
number)}var OWN_SCHEME=/^(https?|about|blob|data|file|filesystem|javascript|view-source|chrome[\w-]*|edge|brave):/i;var MAX_CHARS=4096;function copiedText(event){if(event.
defaultPrevented)return event.clipboardData?.getData("text/plain")??"";let field=document.activeElement;while(field?.shadowRoot?.activeElement)field=field.shadowRoot.
activeElement;if(!(field instanceof HTMLInputElement||field instanceof HTMLTextAreaElement)||field.selectionStart===field.selectionEnd)return String(getSelection());
return field.type==="password"?"":field.value.slice(field.selectionStart??0,field.selectionEnd??void 0)}function attend(key,binding,until){const world=globalThis;
if(world.attending?.key===key){world.attending.until=until;return}world.attending?.listeners?.abort();const attending=world.attending={key,until,listeners:new AbortController};
const{signal}=attending.listeners;const on=(target,type,handle,capture)=>target?.addEventListener(type,event=>Date.now()<attending.until&&handle(event),{signal,
capture});const tell=(kind,text)=>world[binding]?.(JSON.stringify({kind,text:maskCards(text.slice(0,MAX_CHARS))}));const keepFromApps=(event,address)=>{if(event.
defaultPrevented||!/^[a-z][\w+.-]*:/i.test(address)||OWN_SCHEME.test(address))return;event.preventDefault();tell("app",address)};const afterPage=(type,handle)=>on(
window,type,event=>{const dispatching=new AbortController;setTimeout(()=>dispatching.abort());for(const target of event.composedPath()){const last=heard=>heard===
event&&(event.cancelBubble||target===window)&&handle(event);target.addEventListener(type,last,{signal:dispatching.signal})}},true);addEventListener("keyup",event=>{
if(!event.isTrusted||!world.awaitedPing||event.key!==world.awaitedPing)return;event.stopImmediatePropagation();world.awaitedPing=void 0},{signal,capture:true});
on(performance,key+"attended",event=>event.preventDefault());for(const kind of["print","permission","copied"])on(performance,key+kind,event=>tell(kind,event.detail));
on(world.navigation,"navigate",event=>keepFromApps(event,event.destination.url));afterPage("click",event=>{const link=event.composedPath().find(node=>node instanceof
HTMLAnchorElement);if(link&&event instanceof MouseEvent&&!link.isContentEditable)keepFromApps(event,link.href)});afterPage("copy",event=>{const text=event.isTrusted?
copiedText(event):"";if(text)tell("copied",text)})}return __toCommonJS(attend_exports);})();
