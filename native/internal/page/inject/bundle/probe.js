var bundle=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var probe_exports={};__export(probe_exports,{probe:()=>probe});function modelOf(box){const view=box.cmTile?.root?.view??box.cmView?.view;if(view)return codeMirror6(view);if(box.CodeMirror)return codeMirror5(box.CodeMirror);
return box.env?.editor?ace(box.env.editor):void 0}function codeMirror6(view){return{text:()=>view.state.doc.toString(),readOnly:()=>view.state.readOnly||!view.contentDOM.
isContentEditable,replace(from,to,text){const insert=view.state.toText(text.replaceAll("\n",view.state.lineBreak));view.dispatch({changes:{from,to,insert},selection:{
anchor:from+insert.length},scrollIntoView:true,userEvent:"input.paste"})}}}function positionAt(text,offset){const lines=text.slice(0,offset).split("\n");return[
lines.length-1,lines[lines.length-1].length]}function codeMirror5(editor){const whole=()=>editor.getValue("\n");return{text:whole,readOnly:()=>Boolean(editor.getOption(
"readOnly")),replace(from,to,text){const[start,end]=[from,to].map(offset=>positionAt(whole(),offset)).map(([line,ch])=>({line:line+editor.firstLine(),ch}));editor.
setSelection(start,end);editor.replaceSelections([text.replaceAll("\n",editor.lineSeparator())],"end","paste")}}}function ace(editor){const whole=()=>editor.session.
getDocument().getAllLines().join("\n");return{text:whole,readOnly:()=>editor.getReadOnly(),replace(from,to,text){const[start,end]=[from,to].map(offset=>positionAt(
whole(),offset)).map(([row,column])=>({row,column}));const after=editor.session.replace({start,end},text);editor.selection.moveToPosition(after);editor.renderer.
scrollCursorIntoView()}}}function answerForEditors(key){const{CustomEvent,JSON:JSON2,performance:channel}=globalThis;const{parse,stringify}=JSON2;let model;channel.
addEventListener(`${key}editor`,event=>{try{model=modelOf(event.relatedTarget);if(model)channel.dispatchEvent(new CustomEvent(`${key}model`,{detail:stringify({text:model.
text(),readOnly:model.readOnly()})}))}catch{model=void 0}});channel.addEventListener(`${key}edit`,event=>{const{from,to,text}=parse(event.detail);model?.replace(
from,to,text)})}function probe(key,pointerEvents,maxListenerKinds){const PATIENCE_MS=1100;const late=Boolean(document.documentElement);const{CustomEvent,FocusEvent,queueMicrotask}=globalThis;
const channel=performance;const now=channel.now.bind(channel);const send=channel.dispatchEvent.bind(channel);const pending=new Map;let chain;let watching=true;let action=0;
function wrap(owner,name,around){if(!owner[name])return;owner[name]=new Proxy(owner[name],{apply:(real,self,args)=>around((...a)=>Reflect.apply(real,self,a),args,
self)})}function leave(turns){if(turns>0&&watching)queueMicrotask(()=>leave(turns-1));else chain=void 0}for(const[start,stop,kind]of[["setTimeout","clearTimeout",
"t"],["setInterval","clearInterval","t"],["requestAnimationFrame","cancelAnimationFrame","f"]]){const repeats=start==="setInterval";wrap(globalThis,start,(call,args)=>{
const[callback,...rest]=args;if(typeof callback!=="function")return call(...args);const delay=Number(rest[0])||0;const began=watching?chain??now():-Infinity;const awaited=now()+
delay<=began+PATIENCE_MS&&(!repeats||delay<=(action?500:100));const during=action;const id=call(function(...a){if(awaited&&!repeats)pending.delete(kind+id);chain=
awaited&&during===action?began:-Infinity;try{return Reflect.apply(callback,this,a)}finally{leave(8)}},...rest);if(awaited)pending.set(kind+id,began+PATIENCE_MS+
(repeats?0:500));return id});wrap(globalThis,stop,(call,args)=>{pending.delete(kind+args[0]);return call(...args)})}function expect(source,...endings){if(!watching||
chain===-Infinity)return;const id=`e${Math.random()}`;pending.set(id,now()+PATIENCE_MS/2);for(const ending of endings)source.addEventListener(ending,()=>pending.
delete(id),{once:true})}wrap(Worker.prototype,"postMessage",(call,args,self)=>(expect(self,"message","error"),call(...args)));for(const[owner,name]of[[IDBFactory,
"open"],[IDBDatabase,"transaction"]]){wrap(owner.prototype,name,(call,args)=>{const request=call(...args);expect(request,"success","complete","error","abort");return request})}
const roots=new WeakMap;const internals=new WeakMap;for(const[owner,name,found]of[[Element,"attachShadow",roots],[HTMLElement,"attachInternals",internals]]){wrap(
owner.prototype,name,(call,args,self)=>{const result=call(...args);found.set(self,result);return result})}const listeners=new WeakMap;for(const[name,change]of[[
"addEventListener","add"],["removeEventListener","delete"]]){wrap(EventTarget.prototype,name,(call,args,self)=>{if(self instanceof Element&&args[1]){const types=listeners.
get(self)??new Map;listeners.set(self,types.set(args[0],types.get(args[0])??new Set));types.get(args[0])[change](args[1])}return call(...args)})}function listens(el){
const types=listeners.get(el);if(types&&types.size>maxListenerKinds)return false;if(types&&pointerEvents.some(type=>types.get(type)?.size))return true;return el.
onclick||el.onmousedown||el.onpointerdown||el.ondblclick||el.oncontextmenu||el.onmouseenter||el.onmouseover||el.ondrop}const show=(name,node)=>send(new FocusEvent(
key+name,{relatedTarget:node}));const say=(name,detail)=>send(new CustomEvent(key+name,{detail}));const on=(name,handler)=>channel.addEventListener(key+name,handler);
on("begin",()=>{pending.clear();watching=true;action++});on("end",()=>{pending.clear();watching=false});answerForEditors(key);on("late",event=>late&&event.preventDefault());
on("busy",event=>{if([...pending.values()].some(until=>until>now()))event.preventDefault()});on("follows",event=>{const el=event.relatedTarget;if(["transitionen\
d","animationend"].some(type=>el[`on${type}`]||listeners.get(el)?.get(type)?.size))event.preventDefault()});on("scan",({relatedTarget:within})=>{const all=(within instanceof
Document?Document:DocumentFragment).prototype.querySelectorAll.call(within,":not(a[href],button,input,select,textarea,option)");for(let i=0;i<all.length;i++){const el=all[i];
const root=roots.get(el);if(root?.mode==="closed")show("root",root);if(listens(el))show("listens",el);const own=internals.get(el);if(!own)continue;const aria={};
for(const name in own)if(/^(role|aria)/.test(name)&&typeof own[name]==="string")aria[name.toLowerCase()]=own[name];show("element",el);say("internals",JSON.stringify(
aria))}})}return __toCommonJS(probe_exports);})();
