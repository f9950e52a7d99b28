var bundle=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var attend_exports={};__export(attend_exports,{attend:()=>attend});var OWN_SCHEME=/^(https?|about|blob|data|file|filesystem|javascript|view-source|chrome[\w-]*|edge|brave):/i;
var MAX_CHARS=4096;function copiedText(event){if(event.defaultPrevented)return event.clipboardData?.getData("text/plain")??"";let field=document.activeElement;while(field?.
shadowRoot?.activeElement)field=field.shadowRoot.activeElement;if(!(field instanceof HTMLInputElement||field instanceof HTMLTextAreaElement)||field.selectionStart===
field.selectionEnd)return String(getSelection());return field.type==="password"?"":field.value.slice(field.selectionStart??0,field.selectionEnd??void 0)}function attend(key,binding,until){
const world=globalThis;world.attending?.abort();const{signal}=world.attending=new AbortController;const on=(target,type,handle,capture)=>target?.addEventListener(
type,event=>Date.now()<until&&handle(event),{signal,capture});const tell=(kind,text)=>world[binding]?.(JSON.stringify({kind,text:text.slice(0,MAX_CHARS)}));const keepFromApps=(event,address)=>{
if(event.defaultPrevented||!/^[a-z][\w+.-]*:/i.test(address)||OWN_SCHEME.test(address))return;event.preventDefault();tell("app",address)};const afterPage=(type,handle)=>on(
window,type,event=>{const dispatching=new AbortController;setTimeout(()=>dispatching.abort());for(const target of event.composedPath()){const last=heard=>heard===
event&&(event.cancelBubble||target===window)&&handle(event);target.addEventListener(type,last,{signal:dispatching.signal})}},true);on(performance,key+"attended",
event=>event.preventDefault());for(const kind of["print","permission","copied"])on(performance,key+kind,event=>tell(kind,event.detail));on(world.navigation,"nav\
igate",event=>keepFromApps(event,event.destination.url));on(window,"click",event=>{const link=event.composedPath().find(node=>node instanceof HTMLAnchorElement);
if(link)keepFromApps(event,link.href)});afterPage("copy",event=>{const text=event.isTrusted?copiedText(event):"";if(text)tell("copied",text)})}return __toCommonJS(attend_exports);})();
