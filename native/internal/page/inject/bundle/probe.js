var bundle=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key2 of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key2)&&key2!==except)__defProp(to,key2,{get:()=>from[key2],
enumerable:!(desc=__getOwnPropDesc(from,key2))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var probe_exports={};__export(probe_exports,{probe:()=>probe});function positionAt(text,offset){let row=0;let start=0;for(let i=0;i<offset;i++){if(text[i]!=="\n")continue;row++;start=i+1}return{row,column:offset-start}}function withBreaks(text,lineBreak){
if(lineBreak==="\n")return text;let result="";for(let i=0;i<text.length;i++)result+=text[i]==="\n"?lineBreak:text[i];return result}var page=globalThis;var{apply,construct,defineProperty,getOwnPropertyDescriptor,getPrototypeOf}=page.Reflect;var{parse,stringify}=page.JSON;var{Proxy:Proxy2,WeakMap,
document,performance}=page;var table=()=>({__proto__:null});var unbind=method=>(self,...args)=>apply(method,self,args);function ownerOf(object,name){while(object&&
!getOwnPropertyDescriptor(object,name))object=getPrototypeOf(object);return object}function getter(object,name){const get=getOwnPropertyDescriptor(ownerOf(object,
name)??table(),name)?.get;return get?unbind(get):()=>void 0}var weakGet=unbind(WeakMap.prototype.get);var weakSet=unbind(WeakMap.prototype.set);function weakTable(){
const map=new WeakMap;return{get:key2=>weakGet(map,key2),set:(key2,value)=>void weakSet(map,key2,value)}}var clock=unbind(performance.now);var now=()=>clock(performance);
var listen=unbind(performance.addEventListener);var whenSettled=unbind((async()=>{})().then);var createElementNS=unbind(document?.createElementNS);var createElement=tag=>document&&
createElementNS(document,"http://www.w3.org/1999/xhtml",tag);function proxy(real,around){const trap=(target,self,args)=>around(()=>apply(target,self,args),args,
self);return new Proxy2(real,{__proto__:null,apply:trap})}function wrap(owner,name,around){if(typeof owner?.[name]==="function")owner[name]=proxy(owner[name],around)}
function afterCall(owner,name,hear){wrap(owner,name,(call,args,self)=>{const result=call();hear(self,args,result);return result})}function afterAccess(owner,name,accessor,hear){
const property=owner&&getOwnPropertyDescriptor(owner,name);if(!property?.[accessor])return;afterCall(property,accessor,hear);defineProperty(owner,name,property)}
var afterRead=(owner,name,hear)=>afterAccess(owner,name,"get",hear);var afterWrite=(owner,name,hear)=>afterAccess(owner,name,"set",hear);var{performance:channel,CustomEvent,FocusEvent}=page;var send=unbind(channel.dispatchEvent);var preventDefault=unbind(FocusEvent?.prototype.preventDefault);var nodeOf=getter(
FocusEvent?.prototype,"relatedTarget");var key="";function connect(secret){key=secret;const late2=page.document.documentElement!==null;on("late",()=>late2)}function on(word,handler){
listen(channel,key+word,event=>handler(nodeOf(event))===true&&preventDefault(event))}var ask=word=>!send(channel,new CustomEvent(key+word,{__proto__:null,cancelable:true}));
var show=(word,node)=>send(channel,new FocusEvent(key+word,{__proto__:null,relatedTarget:node}));var say=(word,detail)=>send(channel,new CustomEvent(key+word,{__proto__:null,
detail}));var detailOf=getter(page.CustomEvent.prototype,"detail");var join=unbind([].join);function modelOf(box){const view=box.cmTile?.root?.view??box.cmView?.view;if(view)
return codeMirror6(view);if(box.CodeMirror)return codeMirror5(box.CodeMirror);return box.env?.editor?ace(box.env.editor):void 0}function codeMirror6(view){return{
text:()=>view.state.doc.toString(),readOnly:()=>view.state.readOnly||!view.contentDOM.isContentEditable,replace(from,to,text){const insert=view.state.toText(withBreaks(
text,view.state.lineBreak));view.dispatch({changes:{from,to,insert},selection:{anchor:from+insert.length},scrollIntoView:true,userEvent:"input.paste"})}}}function codeMirror5(editor){
const whole=()=>editor.getValue("\n");return{text:whole,readOnly:()=>!!editor.getOption("readOnly"),replace(from,to,text){const start=positionAt(whole(),from);const end=positionAt(
whole(),to);editor.setSelection({line:start.row+editor.firstLine(),ch:start.column},{line:end.row+editor.firstLine(),ch:end.column});editor.replaceSelections([withBreaks(
text,editor.lineSeparator())],"end","paste")}}}function ace(editor){const whole=()=>join(editor.session.getDocument().getAllLines(),"\n");return{text:whole,readOnly:()=>editor.
getReadOnly(),replace(from,to,text){const after=editor.session.replace({start:positionAt(whole(),from),end:positionAt(whole(),to)},text);editor.selection.moveToPosition(
after);editor.renderer.scrollCursorIntoView()}}}function answerForEditors(key2){let model;on("editor",box=>{try{model=modelOf(box);if(model)say("model",stringify(
{__proto__:null,text:model.text(),readOnly:model.readOnly()}))}catch{model=void 0}});listen(page.performance,`${key2}edit`,event=>{const{from,to,text}=parse(detailOf(
event));model?.replace(from,to,text)})}var UNLESS_NATIVE=":not(a[href],button,input,select,textarea,option)";var{document:document2}=page;var sample=createElement("b");var queryDocument=unbind(document2?.
querySelectorAll);var queryFragment=unbind(document2?.createDocumentFragment().querySelectorAll);var queryElement=unbind(sample?.querySelectorAll);var hasAttributes=unbind(
sample?.hasAttributes);var late=Boolean(document2?.documentElement);var matches=unbind(sample?.matches);var nodeTypeOf=getter(sample,"nodeType");var lengthOf=getter(
sample?.childNodes,"length");var lowerCase=unbind("".toLowerCase);var ariaNames=Object.keys(page.ElementInternals?.prototype??{}).filter(name=>/^(role|aria)/.test(
name));var ELEMENT_NODE=1;var MAX_TOUCHED=2e3;var HANDLERS=["onclick","onmousedown","onpointerdown","ondblclick","oncontextmenu","onmouseenter","onmouseover","o\
ndrop"];var INLINE_HANDLER=HANDLERS.map(name=>`[${name}]`).join();var touched=table();var touchedCount=MAX_TOUCHED+1;function touch(target){if(touchedCount>MAX_TOUCHED)
return;touched[touchedCount++]=target;if(touchedCount>MAX_TOUCHED)touched=table()}function isElement(target){try{return nodeTypeOf(target)===ELEMENT_NODE}catch{
return false}}function tellTouched(){const complete=touchedCount<=MAX_TOUCHED;for(let i=0;complete&&i<touchedCount;i++)if(isElement(touched[i]))show("wasTouched",
touched[i]);touched=table();touchedCount=0;return complete}var handled=weakTable();function noteHandler(el){touch(el);handled.set(el,true)}var closedRoots=weakTable();
var internals=weakTable();var listeners=weakTable();function noteListener(target,args,present){const type=args[0];const listener=args[1];if(!target||!listener||
typeof type!=="string")return;if(!listeners.get(target))listeners.set(target,{kinds:0,types:table()});const own=listeners.get(target);if(!own.types[type]){own.types[type]=
{count:0,members:weakTable()};own.kinds++}const same=own.types[type];if((same.members.get(listener)??false)===present)return;same.members.set(listener,present);
same.count+=present?1:-1;if(same.count===(present?1:0))touch(target)}var hears=(el,type)=>listeners.get(el)?.types[type]?.count>0||!!el[`on${type}`];function tellInternals(el){
const own=internals.get(el);if(!own)return;const aria=table();for(let i=0;i<ariaNames.length;i++)if(typeof own[ariaNames[i]]==="string")aria[lowerCase(ariaNames[i])]=
own[ariaNames[i]];show("element",el);say("internals",stringify(aria))}function followElements(pointerEvents,maxListenerKinds){const modeOf=getter(createElement(
"div").attachShadow({mode:"open"}),"mode");afterCall(ownerOf(sample,"attachShadow"),"attachShadow",(host,_,root)=>{touch(host);if(modeOf(root)==="closed")closedRoots.
set(host,root)});afterCall(ownerOf(sample,"attachInternals"),"attachInternals",(el,_,own)=>{touch(el);internals.set(el,own)});for(const owner of[sample,document2.
createElementNS("http://www.w3.org/2000/svg","g")]){for(const name of HANDLERS)afterWrite(ownerOf(owner,name),name,noteHandler)}afterWrite(ownerOf(sample,"editC\
ontext"),"editContext",noteHandler);afterCall(page.CSS,"registerProperty",()=>void(touchedCount=MAX_TOUCHED+1));const target=ownerOf(sample,"addEventListener");
afterCall(target,"addEventListener",(self,args)=>noteListener(self??page,args,true));afterCall(target,"removeEventListener",(self,args)=>noteListener(self??page,
args,false));function listens(el){const own=listeners.get(el);if(own?.kinds>maxListenerKinds)return false;if(own){for(let i=0;i<pointerEvents.length;i++)if(own.
types[pointerEvents[i]]?.count)return true}if(!handled.get(el)&&hasAttributes(el)&&matches(el,INLINE_HANDLER))return true;if(!late&&!handled.get(el))return false;
return el.onclick||el.onmousedown||el.onpointerdown||el.ondblclick||el.oncontextmenu||el.onmouseenter||el.onmouseover||el.ondrop||el.editContext}on("follows",el=>hears(
el,"transitionend")||hears(el,"animationend"));on("scrolls",target2=>hears(target2,"scroll")||hears(target2,"scrollend"));on("wheels",el=>!(listeners.get(el)?.kinds>
maxListenerKinds)&&hears(el,"wheel"));on("drops",el=>!(listeners.get(el)?.kinds>maxListenerKinds)&&hears(el,"drop"));function tell(el){if(closedRoots.get(el))show(
"root",closedRoots.get(el));if(listens(el))show("listens",el);tellInternals(el)}on("touched",tellTouched);on("check",el=>void(matches(el,UNLESS_NATIVE)&&tell(el)));
on("scan",within=>{const all=(within===document2?queryDocument:isElement(within)?queryElement:queryFragment)(within,UNLESS_NATIVE);for(let i=0,length=lengthOf(all);i<
length;i++)tell(all[i])})}var PATIENCE_MS=1100;var FORESIGHT_MS=1e4;var WORKER_MEMORY_MS=3e4;var SLOWEST_TIMER_MS=6e3;var INPUT_EVENTS={__proto__:null,click:1,dblclick:1,mousedown:1,mouseup:1,
pointerdown:1,pointerup:1,keydown:1,keyup:1,input:1,change:1,submit:1,drop:1};var BACKGROUND={action:-1,began:-1/0,certain:false};var queueMicrotask=unbind(page.
queueMicrotask);var currentEvent=getter(page,"event");var typeOf=getter(page.FocusEvent?.prototype,"type");var eventChains=weakTable();var awaited=table();var foreseen=table();
var outstanding=table();var slowTimers=table();var watching=true;var action=0;var running;function currentChain(){if(!watching)return BACKGROUND;const event=currentEvent(
page);const chain=running??eventChains.get(event);if(chain)return chain.action===action?chain:BACKGROUND;return{action,began:now(),certain:event!==void 0&&typeOf(
event)in INPUT_EVENTS}}function runIn(chain,callback){running=chain;try{return callback?.()}finally{leave(8)}}function leave(turns){if(turns>0&&watching)queueMicrotask(
page,()=>leave(turns-1));else running=void 0}var handleIn=(event,chain)=>eventChains.set(event,chain);function awaitWork(id,kind,until){awaited[id]={kind,until}}
function foreseeWork(id,kind,chain,delay=0){if((chain.certain||chain.action===0)&&delay<=FORESIGHT_MS)outstanding[id]=foreseen[id]={kind,until:now()+FORESIGHT_MS};
if(kind==="worker")outstanding[id]={kind,until:now()+WORKER_MEMORY_MS}}function noteSlowTimer(id,delay){if(delay<=SLOWEST_TIMER_MS)slowTimers[id]={kind:"timer",
until:now()+FORESIGHT_MS}}function finishWork(id){delete slowTimers[id];delete awaited[id];delete foreseen[id];delete outstanding[id]}function tellKind(work){const time=now();
for(const id in work){if(work[id].until<=time)continue;say("work",work[id].kind);return true}return false}function prune(){const time=now();for(const id in outstanding)
if(outstanding[id].until<=time)delete outstanding[id]}function reset(watch){awaited=table();foreseen=table();slowTimers=table();prune();watching=watch;action++}
function followActions(){on("begin",()=>reset(true));on("end",()=>reset(false));on("busy",()=>tellKind(awaited));on("foreseen",()=>tellKind(foreseen));on("slowT\
imer",()=>tellKind(slowTimers));on("outstanding",()=>{prune();for(const id in outstanding)say("work",outstanding[id].kind)})}var targetOf=getter(page.MessageEvent.prototype,"target");var senders=weakTable();var count=0;function senderOf(target){if(senders.get(target))return senders.get(
target);const sender={id:`sender${count++}`,chain:BACKGROUND,underWay:0,answers:false,setUp:false,peer:void 0};senders.set(target,sender);listen(target,"message",
event=>arrive(sender.peer?.underWay?sender.peer:sender,event),true);listen(target,"error",()=>finishWork(sender.id));return sender}function arrive(sender,event){
sender.answers=true;if(sender.underWay===0)return;handleIn(event,sender.chain);if(--sender.underWay>0)return;finishWork(sender.id);sender.chain=BACKGROUND}function isHandling(target){
const event=currentEvent(page);return event!==void 0&&targetOf(event)===target}function post(target){const sender=senderOf(target);const chain=currentChain();if(chain!==
BACKGROUND&&sender.chain.action!==chain.action&&!sender.peer)sender.underWay=0;if(!sender.setUp&&!sender.peer&&(sender.answers||isHandling(target))){sender.setUp=
true;sender.underWay=sender.answers?0:1}sender.underWay++;if(chain===BACKGROUND)return;sender.chain=chain;const kind=sender.peer?"script":"worker";awaitWork(sender.
id,kind,now()+(sender.answers?PATIENCE_MS:PATIENCE_MS/2));foreseeWork(sender.id,kind,chain)}function expect(source,endings){const chain=currentChain();if(chain===
BACKGROUND)return;const id=`storage${count++}`;awaitWork(id,"storage",now()+PATIENCE_MS);foreseeWork(id,"storage",chain);for(let i=0;i<endings.length;i++)listen(
source,endings[i],()=>finishWork(id))}function followMessages(){const channel2=page.MessageChannel?.prototype;const first=getter(channel2,"port1");const second=getter(
channel2,"port2");function pair(made){const a=senderOf(first(made));const b=senderOf(second(made));a.peer=b;b.peer=a}afterRead(channel2,"port1",pair);afterRead(
channel2,"port2",pair);afterCall(page.MessagePort?.prototype,"postMessage",post);afterCall(page.Worker?.prototype,"postMessage",post);afterCall(page.Worker?.prototype,
"terminate",worker=>finishWork(senderOf(worker).id));afterCall(page.IDBFactory?.prototype,"open",(_self,_args,request)=>expect(request,["success","error"]));afterCall(
page.IDBDatabase?.prototype,"transaction",(_self,_args,transaction)=>expect(transaction,["complete","error","abort"]));for(const read of["readAsText","readAsDat\
aURL","readAsArrayBuffer","readAsBinaryString"]){afterCall(page.FileReader?.prototype,read,reader=>expect(reader,["loadend"]))}}var{DOMException,File,FileList,FileSystemFileHandle,Promise:Promise2}=page;var sample2=createElement("input");var click=unbind(sample2?.click);var setAttribute=unbind(
sample2?.setAttribute);var filesOf=getter(sample2,"files");var lengthOf2=getter(FileList?.prototype,"length");var nameOf=getter(File?.prototype,"name");function handleOf(file){
const permission=async access=>access?.mode==="readwrite"?"denied":"granted";const methods={__proto__:FileSystemFileHandle.prototype,getFile:async()=>file,isSameEntry:async other=>other===
handle,queryPermission:permission,requestPermission:permission,async createWritable(){throw new DOMException("An uploaded file cannot be written.","NotAllowedEr\
ror")}};const handle={__proto__:methods,kind:"file",name:nameOf(file)};return handle}function standInForPicker(){let uploading=false;let cancel;on("upload",()=>void(uploading=
true));on("end",()=>{cancel?.();cancel=void 0;uploading=false});wrap(page,"showOpenFilePicker",(call,args)=>{if(!uploading)return call();uploading=false;const input=createElement(
"input");setAttribute(input,"type","file");if(args[0]?.multiple)setAttribute(input,"multiple","");return new Promise2((resolve,reject)=>{cancel=()=>reject(new DOMException(
"The user aborted a request.","AbortError"));listen(input,"change",()=>{const files=filesOf(input);const handles=[];for(let i=0;i<lengthOf2(files);i++)handles[i]=
handleOf(files[i]);resolve(handles)});click(input)})})}var{Blob,ClipboardItem,DOMException:DOMException2,Event,GeolocationPositionError,navigator}=page;var{permissions}=navigator??table();var query=unbind(permissions?.
query);var stateOf=getter(page.PermissionStatus?.prototype,"state");var dispatch=unbind(page.performance.dispatchEvent);var itemOfType=unbind(ClipboardItem?.prototype.
getType);var textOf=unbind(Blob?.prototype.text);var lastWork=0;async function awaited2(promise){const id="prompt"+ ++lastWork;awaitWork(id,"script",now()+PATIENCE_MS);
try{return await promise}finally{finishWork(id)}}async function denies(names){let denied=false;for(let i=0;i<names.length;i++){if(stateOf(await query(permissions,
{__proto__:null,name:names[i]}))==="granted")continue;say("permission",names[i]);denied=true}return denied}function guard(owner,method,needs,refuse=notAllowed){
const answer=async(call,args)=>await awaited2(denies(needs(args)))?refuse(args):call();wrap(owner,method,(call,args)=>ask("attended")?answer(call,args):call())}
function notAllowed(){throw new DOMException2("Permission denied","NotAllowedError")}function refusePosition(args){const error={__proto__:GeolocationPositionError.
prototype};defineProperty(error,"code",{value:1});defineProperty(error,"message",{value:"User denied Geolocation"});args[1]?.(error)}function refuseNotifications(args){
args[0]?.("denied");return"denied"}function devicesOf(args){if(args[0]?.video)return args[0].audio?["camera","microphone"]:["camera"];return args[0]?.audio?["mi\
crophone"]:[]}function standInForPermissions(){guard(page.Notification,"requestPermission",()=>["notifications"],refuseNotifications);guard(page.PushManager?.prototype,
"subscribe",()=>["notifications"]);guard(page.MediaDevices?.prototype,"getUserMedia",devicesOf);guard(page.Clipboard?.prototype,"read",()=>["clipboard-read"]);guard(
page.Clipboard?.prototype,"readText",()=>["clipboard-read"]);guard(page.Navigator?.prototype,"requestMIDIAccess",()=>["midi"]);guard(page.Geolocation?.prototype,
"getCurrentPosition",()=>["geolocation"],refusePosition);const clearWatch=unbind(page.Geolocation?.prototype.clearWatch);afterCall(page.Geolocation?.prototype,"\
watchPosition",async(self,args,watch)=>{if(!ask("attended")||!await awaited2(denies(["geolocation"])))return;clearWatch(self,watch);refusePosition(args)})}function standInForPrint(view){
wrap(view,"print",call=>{if(!ask("attended"))return call();say("print","");dispatch(view,new Event("beforeprint"));dispatch(view,new Event("afterprint"))})}async function plainText(items){
try{return await textOf(await itemOfType(items[0],"text/plain"))}catch{return""}}function followWrites(method,read){const tell=async(writing,given)=>{await writing;
say("copied",await read(given))};wrap(page.Clipboard?.prototype,method,(call,args)=>ask("attended")?awaited2(tell(call(),args[0])):call())}function standInForPrompts(){
standInForPermissions();standInForPrint(page);afterCall(page,"open",(_,__,opened)=>{try{standInForPrint(opened)}catch{}});followWrites("writeText",text=>`${text}`);
followWrites("write",plainText)}var MAX_NOTES=64;var notes=table();var count2=0;function note(word,url){if(typeof url==="string")notes[count2++%MAX_NOTES]={word,url}}function followRequests(){
const response=page.Response?.prototype;const urlOf=getter(response,"url");function read(self){try{note("read",urlOf(self))}catch{}}for(const name of["text","js\
on","arrayBuffer","blob","bytes","formData"])afterCall(response,name,read);afterRead(response,"body",read);afterCall(page,"fetch",(_,args)=>{if(args[1]?.keepalive)
note("beacon",args[0]);else if(currentChain()===BACKGROUND)note("incidental",args[0])});afterCall(page.XMLHttpRequest?.prototype,"open",(_,args)=>currentChain()===
BACKGROUND&&note("incidental",args[1]));on("begin",()=>{for(const i in notes)if(notes[i].word!=="read")delete notes[i]});on("requests",()=>{for(const i in notes)
say(notes[i].word,notes[i].url);notes=table()})}var LATENESS_MS=500;var POLLING_MS=500;var LOAD_POLLING_MS=100;var tasks=0;var polling=table();var milliseconds=delay=>typeof delay==="number"||typeof delay==="\
string"?+delay||0:0;function schedule(call,args,idOf,{delay,repeats,slice}){const callback=args[0];if(typeof callback!=="function")return call();const chain=currentChain();
const due=now()+delay;const patience=chain.began+PATIENCE_MS;const sliced=slice&&chain.certain;const awaited3=sliced||due<=patience&&!(repeats&&chain.action===0&&
delay>LOAD_POLLING_MS);const polls=repeats&&delay<=POLLING_MS;let id="";args[0]=function(...given){if(!polls)finishWork(id);if(!repeats)delete polling[id];const belongs=repeats?
awaited3&&now()<=patience+LATENESS_MS:awaited3||chain.action===0&&delay>POLLING_MS;return runIn(belongs?chain:BACKGROUND,()=>apply(callback,this,given))};const result=call();
id=idOf(result);if((repeats||delay>0)&&delay<=POLLING_MS)polling[id]=true;if(awaited3)awaitWork(id,sliced?"script":"timer",polls?patience:(sliced?due:patience)+
LATENESS_MS);if(delay>0&&(polls||!awaited3)&&(chain.certain||!repeats))foreseeWork(id,"timer",chain,delay);if(delay>0&&!awaited3&&!repeats&&chain.action>0)noteSlowTimer(
id,delay);return result}function followPair(start,stop,prefix){const repeats=start==="setInterval";wrap(page,start,(call,args)=>{const delay=prefix==="timer"&&args.
length>1?milliseconds(args[1]):0;return schedule(call,args,id=>prefix+id,{delay,repeats,slice:prefix!=="frame"&&!repeats&&delay===0})});afterCall(page,stop,(_,args)=>{
const id=prefix+milliseconds(args[0]);delete polling[id];finishWork(id)})}function followTimers(){on("polls",()=>{for(const _ in polling)return true;return false});
followPair("setTimeout","clearTimeout","timer");followPair("setInterval","clearInterval","timer");followPair("requestAnimationFrame","cancelAnimationFrame","fra\
me");followPair("requestIdleCallback","cancelIdleCallback","idle");const scheduler=page.Scheduler&&ownerOf(page.Scheduler.prototype,"postTask");wrap(scheduler,"\
postTask",(call,args)=>{const delay=milliseconds(args[1]?.delay);return schedule(call,args,()=>`task${tasks++}`,{delay,repeats:false,slice:delay===0})});afterCall(
scheduler,"yield",(_self,_args,resumed)=>{const chain=currentChain();const id=`task${tasks++}`;if(chain!==BACKGROUND)awaitWork(id,"script",now()+LATENESS_MS);const resume=()=>runIn(
chain,()=>finishWork(id));whenSettled(resumed,resume,resume)})}function probe(key2,pointerEvents,maxListenerKinds){connect(key2);followActions();followTimers();followMessages();followRequests();followElements(pointerEvents,
maxListenerKinds);standInForPicker();standInForPrompts();answerForEditors(key2)}return __toCommonJS(probe_exports);})();
