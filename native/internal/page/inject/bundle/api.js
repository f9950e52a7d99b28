var bundle=(()=>{var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var api_exports={};__export(api_exports,{start:()=>start2});var LAYOUT="<layout>";var SECRETS="<secrets>";var sources;var noting=false;function noteSource(source){if(noting&&source)(sources??=[]).push(source)}function startNoting(){
sources=void 0;noting=true}function takeSources(){noting=false;return sources}var facts={roots:[],listening:new Set,internals:new Map,changed:new Set,newRoots:[]};var UNLESS_NO_HOST=":not(td,tr,li,a,button,input,img,svg,path)";var closedRoots=new WeakMap;
var earlyListeners=new Set;var labelIndex;var tracked=new Map;var probeKey="";var touched=[];function connectProbe(key){probeKey=key;facts.roots=[document];let current2;
const on=(name,handler)=>performance.addEventListener(key+name,handler,{signal:lifetime.signal});on("root",event=>adoptRoot(event.relatedTarget));on("listens",event=>facts.
listening.add(event.relatedTarget));on("wasTouched",event=>touched.push(event.relatedTarget));on("element",event=>current2=event.relatedTarget);on("internals",event=>facts.
internals.set(current2,JSON.parse(event.detail)))}var lifetime=new AbortController;function askProbe(word,node){return!performance.dispatchEvent(new FocusEvent(
probeKey+word,{relatedTarget:node,cancelable:true}))}function hearProbe(word,...kinds){const asking=new AbortController;const answers=kinds.map(kind=>{const texts=[];
performance.addEventListener(probeKey+kind,event=>texts.push(event.detail),{signal:asking.signal});return texts});askProbe(word);asking.abort();return answers}function adoptRoot(root){
closedRoots.set(root.host,root)}function shadowOf(el){const open=el.shadowRoot;return open instanceof ShadowRoot?open:closedRoots.get(el)}function takeTouched(){
touched=[];return askProbe("touched")?touched:void 0}var queryWithin=(tree,selector)=>tree instanceof Element?Element.prototype.querySelectorAll.call(tree,selector):
tree.querySelectorAll(selector);var attributeOf=(el,name)=>Element.prototype.getAttribute.call(el,name)??"";function scan(trees,known3){for(const tree of trees){
askProbe("scan",tree);const all=queryWithin(tree,UNLESS_NO_HOST);for(let i=0;i<all.length;i++)takeRoot(all[i],known3,trees)}}function takeRoot(el,known3,trees){
const root=shadowOf(el);if(!root||known3.has(root))return;known3.add(root);facts.roots.push(root);facts.newRoots.push(root);trees.push(root)}function noteChangedInternals(before){
for(const[el,own]of facts.internals)if(JSON.stringify(own)!==JSON.stringify(before.get(el)))facts.changed.add(el)}function gatherFacts(){const{listening,internals}=facts;
takeTouched();Object.assign(facts,{roots:[document],newRoots:[],listening:new Set(earlyListeners),internals:new Map});labelIndex=void 0;tracked.clear();scan([document],
new Set);for(const el of listening.symmetricDifference(facts.listening))facts.changed.add(el);noteChangedInternals(internals)}function updateFacts(journal2){const suspects=takeTouched();
if(!suspects)return false;const{internals,listening}=facts;Object.assign(facts,{roots:facts.roots.filter(root=>root.isConnected),internals:new Map});if(journal2.
mutated)labelIndex=void 0;if(journal2.removed.size){for(const el of listening)if(!el.isConnected)listening.delete(el)}if(journal2.added.size){for(const el of earlyListeners)
if(el.isConnected)listening.add(el)}const known3=new Set(facts.roots);const trees=[...journal2.added].filter(el=>el.isConnected);for(const el of new Set([...suspects,
...journal2.added,...journal2.attributes.keys(),...internals.keys()])){if(!el.isConnected)continue;const listened=!earlyListeners.has(el)&&listening.delete(el);
askProbe("check",el);if(listened!==listening.has(el))facts.changed.add(el);takeRoot(el,known3,trees)}scan(trees,known3);if(facts.newRoots.length)labelIndex=void 0;
for(const[selector,found]of tracked){for(const el of[...found,...journal2.added,...journal2.attributes.keys()]){if(el.isConnected&&Element.prototype.matches.call(
el,selector))found.add(el);else found.delete(el)}for(const tree of trees)for(const el of queryWithin(tree,selector))found.add(el)}noteChangedInternals(internals);
return true}function suspectHosts(){const hosts=queryAll(UNLESS_NO_HOST).filter(el=>/-|^(div|span|section|article|aside|main|nav|header|footer|p)$/.test(el.localName)&&
!shadowOf(el));if(hosts.length<=500)return hosts;return hosts.filter(el=>el.localName.includes("-")||!el.firstChild&&el.clientHeight>0).slice(0,5e3)}function queryAll(selector){
return facts.roots.flatMap(root=>[...root.querySelectorAll(selector)])}function trackedMatches(selector){if(!tracked.has(selector))tracked.set(selector,new Set(
queryAll(selector)));return[...tracked.get(selector)??[]]}function labelsOf(el){noteSource(el.getAttribute("id"));noteSource(el.closest("label"));if(!labelIndex){
labelIndex=new Map;for(const label of queryAll("label")){const{control}=label;if(control)labelIndex.set(control,[...labelIndex.get(control)??[],label])}}const labels=labelIndex.
get(el)??[];labels.forEach(noteSource);return labels}var FREE_TEXT=/^aria-(label|placeholder|valuetext|description|roledescription|keyshortcuts|controls|owns|labelledby|describedby|activedescendant|errormessage|details)$/;
function aria(el,name){const value=el.getAttribute(name)??(facts.internals.size?facts.internals.get(el)?.[name.replace("-","")]:void 0)??"";return!value||FREE_TEXT.
test(name)?value:value.trim().toLowerCase()}var NEEDED=["hasAttribute","getAttribute","getAttributeNames","localName","matches","closest","querySelector","query\
SelectorAll","checkVisibility","textContent"];var builtIn=(node,name)=>node instanceof HTMLFormElement?Reflect.get(Node.prototype,name,node):node[name];function flatChildren(el){
if(el instanceof HTMLSlotElement&&el.assignedNodes().length)return el.assignedNodes();const nodes=[];for(let node=builtIn(shadowOf(el)??el,"firstChild");node;node=
builtIn(node,"nextSibling")){if(!(node instanceof HTMLFormElement&&NEEDED.some(name=>node[name]instanceof Node||node[name]instanceof NodeList)))nodes.push(node);else if(Element.
prototype.checkVisibility.call(node))nodes.push(...flatChildren(node))}return nodes}var parentOf=node=>builtIn(node,"parentNode");function flatParent(node){const parent=parentOf(
node);if(parent instanceof ShadowRoot)return parent.host;if(!(parent instanceof Element))return null;const slots=shadowOf(parent)?.querySelectorAll("slot")??[];
return[...slots].find(slot=>slot.assignedNodes().includes(node))??parent}function lineage(el){const list2=[];for(;el;el=flatParent(el))list2.push(el);return list2}
function focused(){let el=document.activeElement;for(let inner;el&&(inner=shadowOf(el)?.activeElement);)el=inner;return el}var GONE=1;var UNSEEN=2;var INLINE=4;var SPACED=8;var ROW=16;var POINTER=32;var OVERFLOWS=64;var PRESERVES=128;var EMPTY=256;var INERT=512;var FADED=1024;var CLIPS=2048;
var PLACED=4096;var TRACK=8192;var SHUT=16384;var PARKED=32768;var SLIDES_IN=65536;var BOLD=1<<17;var STRUCK=1<<18;var SHIFTED=1<<19;var RAISED=1<<20;var LOWERED=1<<
21;var LOOKS=1<<22;var MIN_BOLD_WEIGHT=600;var CLEAR=/^rgba\(.*, 0\)$|\/ 0\)$/;var DECLARATION=Symbol.for("computed style");function styleOf(el){return el[DECLARATION]??=
getComputedStyle(el)}function lookOf(style){const{display}=style;if(display==="none"||display==="")return GONE;let look=style.visibility==="visible"?0:UNSEEN;if(display===
"inline"||display==="contents"||display==="ruby"){look|=INLINE;if(isShifted(style,style.position))look|=SHIFTED}else{if(display.startsWith("inline")||display===
"table-cell")look|=SPACED;if(display.endsWith("flex")&&style.flexDirection.startsWith("row"))look|=style.transform==="none"?ROW:ROW|TRACK;const overflow=style.overflowX+
style.overflowY;if(overflow!=="visiblevisible")look|=/auto|scroll/.test(overflow)?OVERFLOWS|CLIPS:CLIPS;const{position}=style;if(position==="absolute"||position===
"fixed")look|=PLACED;if(display==="inline-block"&&isShifted(style,position))look|=SHIFTED;if(style.contentVisibility==="hidden")look|=EMPTY}if(style.opacity==="\
0"&&display!=="contents")look|=FADED;const{cursor}=style;if(cursor==="pointer"||cursor==="grab"||cursor==="move")look|=POINTER;if(style.whiteSpaceCollapse!=="co\
llapse")look|=PRESERVES;if(style.interactivity==="inert")look|=INERT;if(Number(style.fontWeight)>=MIN_BOLD_WEIGHT&&!(style.borderTopLeftRadius!=="0px"&&isFilled(
style)))look|=BOLD;if(style.textDecorationLine.includes("line-through")&&!CLEAR.test(style.textDecorationColor))look|=STRUCK;return look}var isShifted=(style,position)=>position===
"relative"||!/^(baseline|middle|bottom|text-bottom)$/.test(style.verticalAlign);var isPlaced=el=>/absolute|fixed/.test(styleOf(el).position);var isFilled=style=>!CLEAR.
test(style.backgroundColor);var isMeaningful=text=>/[\p{L}\p{N}✓✔✗✘×★☆]|^[\s"]*[-+−±][\s"]*$/u.test(text);var isIconFont=family=>/^[^,]*(icons?\b|material symbols|awesome)/i.
test(family);var generators;var generatorQueries;var rulesRead=0;var countedRules=()=>rulesRead;function findGenerators(){const bySheet=new Map;try{rulesRead=0;
generatorQueries=new Map;for(const root of facts.roots){const selectors=[...root.styleSheets,...root.adoptedStyleSheets].flatMap(sheet=>{if(!bySheet.has(sheet))
bySheet.set(sheet,generating(sheet.cssRules,[]));return bySheet.get(sheet)??[]});if(selectors.length)generatorQueries.set(root,selectors.join())}matchGenerators()}catch{
generators=generatorQueries=void 0}}function matchGenerators(){generators=generatorQueries&&new Set([...generatorQueries].flatMap(([root,query])=>[...root.querySelectorAll(
query)]))}function generating(rules,selectors){rulesRead+=rules.length;for(let i=0;i<rules.length;i++){const rule=rules[i];const content=rule.style?.content;if(content&&
content!=="none"&&content!=="normal"&&isMeaningful(content)){if(/&|:host|:scope|::part|::slotted/.test(rule.selectorText??"&"))throw new Error("the selector rea\
ches beyond its root");selectors.push(rule.selectorText.replace(/::?(before|after)\b/g,":where(*)"))}const inner=rule.cssRules??rule.styleSheet?.cssRules;if(inner?.
length)generating(inner,selectors)}return selectors}var mayGenerate=el=>!generators||generators.has(el);function generated(el,pseudo){if(!mayGenerate(el))return"";
const style=getComputedStyle(el,pseudo);const{content}=style;if(!content.includes('"')||style.display==="none"||style.visibility!=="visible"||style.opacity==="0")
return"";let text="";for(const[token,string]of content.matchAll(/[\w-]+\((?:"(?:\\.|[^"\\])*"|[^)"])*\)|"((?:\\.|[^"\\])*)"|\//g)){if(token==="/")text="";else text+=
(string??"").replace(/\\a ?/g," ").replace(/\\(.)/g,"$1")}if(!isMeaningful(text))return"";return style.display==="inline"?text:` ${text} `}var SHARING_TAGS=new Set("a b button code dd div dt em h2 h3 h4 i label li p path small span strong svg td time tr u ul".split(" "));var UNSTYLED=/^(aria-|data-|id$|href$|for$|title$|on)/;
var MAX_KINDS=200;var styling;function shareLooks(now){styling=now}var Kind=class{children;constructor(look){this.look=look}};function keyOf(el,by){let key=el.checkVisibility()?
el.localName:`-${el.localName}`;if(by.marks.size)key+=by.marks.get(el)??"";if(!el.hasAttributes())return key;for(const name of el.getAttributeNames()){const counts=!UNSTYLED.
test(name)||by.isStyled(name)||name==="id"&&by.isStyled(`#${el.id.toLowerCase()}`);key+=counts?`\0${name}=${el.getAttribute(name)}`:`\0${name}`}return key}function kindOf(rec,parent){
const{el}=rec;if(!styling||!parent||!SHARING_TAGS.has(el.localName)||shadowOf(el))return new Kind(lookOf(rec.style));const key=keyOf(el,styling);let kind=parent.
children?.get(key);if(!kind){kind=new Kind(lookOf(styleOf(el)));parent.children??=new Map;if(parent.children.size<MAX_KINDS)parent.children.set(key,kind)}return kind}var MIN_GAP=2;var MAX_STEPS=12;var ENDS_WORD=/[\p{L}\p{N}\p{Pe}\p{Sc}.,:;!?%]/u;var STARTS_WORD=/[\p{L}\p{N}\p{Ps}\p{Sc}#@]/u;var HIGHLIGHTS=/^(mark|code|kbd|samp)$/;
function edgeOf(node,forwards){const boxes=[];for(let steps=0;node&&steps<MAX_STEPS;steps++){if(node instanceof Text&&node.data)return{char:node.data.at(forwards?
0:-1)??"",boxes};if(node instanceof Element)boxes.push(node);node=forwards?node.firstChild??node.nextSibling:node.lastChild??node.previousSibling}return{char:"",
boxes}}function charBefore(el){if(el.previousSibling)return edgeOf(el.previousSibling,false).char;return el.parentElement&&styleOf(el.parentElement).display==="\
inline"?charBefore(el.parentElement):""}function roomAt(boxes,side){let room=0;for(const el of boxes){const style=styleOf(el);if(style.display!=="inline")continue;
const padded=!HIGHLIGHTS.test(el.localName)&&!/highlight|match/i.test(el.getAttribute("class")??"");for(const end2 of el.firstChild?[side]:["Start","End"]){room+=
(parseFloat(style[`marginInline${end2}`])||0)+(padded?parseFloat(style[`paddingInline${end2}`])||0:0)}}return room}function followsGap(node){if(!node.previousSibling||
!(node instanceof Text||node.firstChild))return false;const after=edgeOf(node,true);if(!STARTS_WORD.test(after.char))return false;const before=edgeOf(node.previousSibling,
false);return ENDS_WORD.test(before.char)&&roomAt(before.boxes,"End")+roomAt(after.boxes,"Start")>=MIN_GAP}var MAX_CHARS=12;var MAX_PARTS=4;var MIN_SHIFT=2;var MAX_SIZE_RATIO=.9;var FIGURE=/^[\d+\-−=,.\s]+$/;var CLEAR_AS_IT_IS=/^[[(]|^(st|nd|rd|th|e|er|re|ère|ème|o)$/i;
var ON_THE_LINE="0123456789+-\u2212=";var FORMS={raised:"\u2070\xB9\xB2\xB3\u2074\u2075\u2076\u2077\u2078\u2079\u207A\u207B\u207B\u207C",lowered:"\u2080\u2081\u2082\u2083\u2084\u2085\u2086\u2087\u2088\u2089\u208A\u208B\u208B\u208C"};
function scripted(text,look){if(!(look&(RAISED|LOWERED)))return text;const forms=look&RAISED?FORMS.raised:FORMS.lowered;if(FIGURE.test(text))return text.replace(
/[\d+\-−=]/g,char=>forms[ON_THE_LINE.indexOf(char)]);if(!/[\p{L}\d]/u.test(text))return text;return text.replace(/\S(.*\S)?/s,words2=>`${look&RAISED?"^":"_"}(${words2}\
)`)}function scriptOf(el){if(!el.hasChildNodes()||el.childElementCount>MAX_PARTS)return 0;const style=styleOf(el);const declared=/^(sup|sub)$/.test(el.localName)||
/^(super|sub)$/.test(style.verticalAlign);const touches=/[\p{L}\p{N}\p{Pe}.,%]/u.test(charBefore(el));if(!declared&&!touches)return 0;const text=(el.textContent??
"").trim();if(text.length>MAX_CHARS||!/[\p{L}\d]/u.test(text)||CLEAR_AS_IT_IS.test(text))return 0;if(!FIGURE.test(text)&&!touches)return 0;if(isFilled(style)||!declared&&
!isSmaller(el))return 0;return direction(style)}function isSmaller(el){const sizeOf=box=>box?parseFloat(styleOf(box).fontSize):0;return sizeOf(el)<=MAX_SIZE_RATIO*
Math.max(sizeOf(el.parentElement),sizeOf(el.previousElementSibling))}function direction({verticalAlign,position,top:top3}){if(/^(super|top|text-top)$/.test(verticalAlign))
return RAISED;if(verticalAlign==="sub")return LOWERED;const lift=(parseFloat(verticalAlign)||0)-(position==="relative"?parseFloat(top3)||0:0);if(Math.abs(lift)<
MIN_SHIFT)return 0;return lift>0?RAISED:LOWERED}var words=list2=>new Set(list2.trim().split(/\s+/));var CONTROLS=words(`button checkbox combobox link menuitem menuitemcheckbox menuitemradio option radio
  searchbox slider spinbutton switch tab textbox treeitem`);var NAMED_BY_CONTENT=words("button checkbox heading link menuitem menuitemcheckbox menuitemradio opt\
ion radio switch tab treeitem");var STRUCTURE=words(`alert alertdialog application article banner blockquote cell columnheader complementary contentinfo
  dialog document feed figure form grid gridcell group heading img list listbox listitem log main menu menubar meter
  navigation note progressbar radiogroup region row rowheader search status table tablist tabpanel timer toolbar tooltip tree treegrid`);var SILENT=words("gener\
ic none presentation paragraph rowgroup separator");var BY_TAG=new Map(Object.entries({article:"article",aside:"complementary",blockquote:"blockquote",button:"b\
utton",canvas:"canvas",details:"group",dialog:"dialog",fieldset:"group",figure:"figure",form:"form",frame:"iframe",h1:"heading",h2:"heading",h3:"heading",h4:"he\
ading",h5:"heading",h6:"heading",iframe:"iframe",li:"listitem",main:"main",menu:"list",meter:"meter",nav:"navigation",ol:"list",output:"status",progress:"progre\
ssbar",search:"search",section:"region",summary:"button",table:"table",textarea:"textbox",ul:"list",img:"img",video:"video",audio:"audio"}));var BY_TYPE=new Map(
Object.entries({button:"button",checkbox:"checkbox",file:"button",image:"button",number:"spinbutton",radio:"radio",range:"slider",reset:"button",search:"searchb\
ox",submit:"button"}));var TEXT_LOOKS=STRUCK|RAISED|LOWERED;var IN_SECTION=1;var IN_GRID=2;var IN_LAYOUT=4;var IN_BUTTON=8;var IN_EDITOR=16;var IN_DISABLED=32;var IN_DELEGATE=64;
var UNDER_POINTER=128;var UNDER_ROW=256;var UNDER_TABS=512;var IN_CONTROL=1024;var IN_FADED=2048;var IN_SHUT=4096;var IN_PARKED=8192;var UNDER_LISTENER=16384;var UNDER_DIV_LIST=32768;
var UNDER_TRACK=65536;var IN_TICK_BOX=1<<17;var IN_SERVED_DRAWING=1<<22;var IN_DRAWN_CELL=1<<23;function textLookOf(el,look,context){const struck=el.localName===
"del"||el.getAttribute("role")==="deletion"?STRUCK:0;const apart=look&PLACED||look&SPACED&&el.localName!=="td"&&el.localName!=="th";const inherited=context&((apart?
0:STRUCK)|(look&INLINE?RAISED|LOWERED:0));return struck|inherited|look&TEXT_LOOKS}function roleOf(el,context){const own=aria(el,"role");const native=nativeRole(
el,context);for(const role of own?own.split(/\s+/):[]){if(SILENT.has(role))return CONTROLS.has(native)||native==="iframe"?native:"";if(role==="row"&&el instanceof
HTMLTableCellElement)return el.localName==="th"?"columnheader":native;if(CONTROLS.has(role)||STRUCTURE.has(role))return native==="iframe"?native:role;if(role===
"image")return"img"}return native}function nativeRole(el,context){const tag=el.localName;if(el instanceof HTMLInputElement)noteSource(el.getAttribute("list"));if(el instanceof
HTMLInputElement)return BY_TYPE.get(el.type)??(el.list?"combobox":"textbox");if(el instanceof HTMLSelectElement)return el.multiple||el.size>1?"listbox":"combobo\
x";if(!(context&IN_EDITOR)&&isEditor(el))return"textbox";switch(tag){case"a":case"area":return el.hasAttribute("href")||el.hasAttribute("xlink:href")?"link":"";case"\
header":return context&IN_SECTION?"":"banner";case"footer":return context&IN_SECTION?"":"contentinfo";case"tr":return context&IN_LAYOUT?"":"row";case"td":return context&
IN_LAYOUT?"":context&IN_GRID?"gridcell":"cell";case"th":return context&IN_LAYOUT?"":el.getAttribute("scope")==="row"?"rowheader":"columnheader";case"li":return context&
UNDER_TABS?"":"listitem";case"svg":return el.hasAttribute("aria-label")||el.firstElementChild?.localName==="title"?"img":""}return BY_TAG.get(tag)??""}function isEditor(el){
if(el instanceof HTMLBodyElement&&document.designMode==="on")return true;return el instanceof HTMLElement&&(el.hasAttribute("contenteditable")&&el.isContentEditable||
Boolean(el.editContext))}var MAX_TINY=4;var MIN_DRAWER=100;var FAR=999;var MAX_CLIP_DEPTH=6;var MAX_PEEK=12;var ROWS="tr,li,article,[role=row],[role=listitem],[role=treeitem],[role=opti\
on]";function measuredLook(el,look){if(look&SHIFTED)look|=scriptOf(el);if(!(look&(CLIPS|PLACED|FADED)))return look;if(el===document.body||el===document.documentElement)
return look&~FADED;if(!(el instanceof HTMLElement))return look;const style=styleOf(el);if(look&FADED&&!(look&PLACED)&&slidesIn(el,style))look|=SLIDES_IN;if(look&
SLIDES_IN&&el.getBoundingClientRect().top>=innerHeight)look&=~FADED;if(look&CLIPS&&isFolded(el,style))look|=SHUT;return look&PLACED?look|placement(el,style):look}
function slidesIn(el,style){return style.transform!=="none"||style.translate!=="none"||el.hasAttribute("data-aos")}function isFolded(el,style){if(!(!el.clientHeight&&
style.overflowY!=="visible"||!el.clientWidth&&style.overflowX!=="visible"))return false;const input=el.childElementCount===1&&el.firstElementChild?.matches("tex\
tarea,input")&&el.clientWidth<=MAX_TINY;return!input&&!el.matches("input,textarea,select")}function sideBeyond(box,width,height){if(box.right<=.5)return"left";if(box.
left>=width-.5)return"right";if(box.bottom<=.5)return"top";return box.top>=height-.5?"bottom":""}function placement(el,style){const box=el.getBoundingClientRect();
if(box.width<=MAX_TINY||box.height<=MAX_TINY||!innerWidth||!innerHeight)return 0;const side=sideBeyond(box,document.scrollingElement?.clientWidth||innerWidth,innerHeight);
if(!side||el.matches("input,textarea,select"))return 0;if(style.position==="fixed"&&!el.offsetParent)return Math.min(box.width,box.height)>=MIN_DRAWER?SHUT:PARKED|
FADED;if(side==="top"&&isThrownAbove(el,style))return PARKED;if(side==="top"||side==="bottom"||scrollsTo(el,side==="left"?box.right:box.left))return 0;return box.
height>=innerHeight/2?SHUT:PARKED}function isThrownAbove(el,style){if(!(parseFloat(style.top)<=-FAR)||!el.querySelector("input")||el.textContent?.trim())return false;
return lineage(el).reduce((bottom,box)=>bottom+box.scrollTop,el.getBoundingClientRect().bottom)<0}function scrollsTo(el,x){const page2=document.scrollingElement;
for(let box=flatParent(el);box;box=flatParent(box)){const{overflowX,direction:direction2,position}=styleOf(box);const scrolls2=box===page2?!/hidden|clip/.test(overflowX+
styleOf(document.body??box).overflowX):/auto|scroll/.test(overflowX);const range=scrolls2?box.scrollWidth-box.clientWidth:0;const leftward=direction2==="rtl"?range+
box.scrollLeft:box.scrollLeft;if(range>0&&(x<1?leftward>-x:range-leftward>0))return true;if(position==="fixed")return false}return false}function concealedContext(el,look,context){
if(look&PLACED&&context&(IN_FADED|IN_SHUT|IN_PARKED)&&el instanceof HTMLElement){if(el.matches(":popover-open"))context&=~(IN_FADED|IN_SHUT|IN_PARKED);else if(context&
(IN_SHUT|IN_PARKED)&&escapes(el))context&=~(IN_SHUT|IN_PARKED|(el.checkVisibility({opacityProperty:true})?IN_FADED:0))}return context|(look&FADED?IN_FADED:0)|(look&
SHUT?IN_SHUT:0)|(look&PARKED?IN_PARKED:0)}function escapes(el){if(sideBeyond(el.getBoundingClientRect(),innerWidth,innerHeight))return false;return!lineage(el.offsetParent).
some(box=>box instanceof HTMLElement&&box!==document.body&&box!==document.documentElement&&(isFolded(box,styleOf(box))||isSlideAway(box)))}function isSlideAway(el){
let around=flatParent(el);for(let depth=0;around&&around!==document.body&&depth<MAX_CLIP_DEPTH;depth++,around=flatParent(around)){const{overflowX}=styleOf(around);
if(overflowX==="visible")continue;const[box,frame]=[el.getBoundingClientRect(),around.getBoundingClientRect()];const peek=Math.min(MAX_PEEK,box.width/10);return/hidden|clip/.
test(overflowX)&&box.width>0&&(box.right<=frame.left+peek||box.left>=frame.right-peek)}return false}function liesOnRow(el){noteSource(LAYOUT);const row=el.parentElement?.
closest(ROWS);if(!row?.checkVisibility({opacityProperty:true})||el.closest("[role=menu],[role=dialog],[role=tooltip]")?.checkVisibility({opacityProperty:true})===
false)return false;const[own,around]=[el.getBoundingClientRect(),row.getBoundingClientRect()];return own.top<around.bottom&&own.bottom>around.top}var CARD=/\b(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|65\d\d|35\d\d|62\d\d)(?:[ -]?\d{4}){3}\b|\b3[47]\d\d[ -]?\d{6}[ -]?\d{5}\b/g;var SHOWN_DIGITS=4;var MAX_STEPS2=80;
var MAX_CHARS2=200;var LONGEST_CARD=16;var APART=/^(td|th|br|input|select|textarea|button|img)$/;var CELL_ROLES=/cell|header|option|tab/;function passesLuhn(number){
const digits=[...number.replace(/\D/g,"")].reverse().map(Number);return digits.reduce((sum,digit,i)=>sum+(i%2?digit*2%10+Math.floor(digit/5):digit),0)%10===0}function maskCards(text){
return text.length<15?text:text.replace(CARD,number=>passesLuhn(number)?`**** ${number.slice(-SHOWN_DIGITS)}`:number)}var countDigits=text=>text.replace(/\D/g,"").
length;function maskCardPart(before,text,after){const whole=(before+text+after).replace(/[\u200b\u2060]/g,"").replace(/\s*[-\u2010-\u2014]\s*|\s+/g," ");const first=countDigits(
before);const end2=first+countDigits(text);const hidden=[];for(const{0:number,index:index2}of whole.matchAll(CARD)){const from=countDigits(whole.slice(0,index2));
const to=from+countDigits(number);if(passesLuhn(number)&&(from<first||to>end2))hidden.push([from,to-SHOWN_DIGITS])}if(!hidden.length)return text;let place=first-
1;return text.replace(/\d/g,digit=>{place++;return hidden.some(([from,to])=>place>=from&&place<to)?"*":digit})}function edgeText(el){if(APART.test(el.localName)||
CELL_ROLES.test(el.getAttribute("role")??""))return void 0;const{display}=styleOf(el);if(display==="inline"||display==="contents"||display==="none")return"";if(display.
startsWith("inline"))return" ";const row=el.parentElement;if(!row||row.getAttribute("role")==="row")return void 0;const style=styleOf(row);return style.display.
endsWith("flex")&&style.flexDirection==="row"?" ":void 0}function textBeside(node,forwards){const parts2=[];let entering=false;let digits=0;for(let steps=0;steps<
MAX_STEPS2;steps++){let inner=null;if(entering&&node instanceof Element&&styleOf(node).display!=="none")inner=forwards?node.firstChild:node.lastChild;const sibling=forwards?
node.nextSibling:node.previousSibling;const next=inner??sibling??node.parentElement;if(!next)break;const edge=next instanceof Element?edgeText(next):"";if(edge===
void 0)break;parts2.push(next===sibling&&followsGap(forwards?next:node)?" ":edge);entering=Boolean(inner??sibling);node=next;if(!(node instanceof Text))continue;
const data=forwards?node.data.slice(0,MAX_CHARS2):node.data.slice(-MAX_CHARS2);if(new RegExp("\\p{L}","u").test(data.at(forwards?0:-1)??""))break;parts2.push(data);
digits+=countDigits(data);if(digits>LONGEST_CARD||new RegExp("\\p{L}","u").test(data))break}return(forwards?parts2:parts2.reverse()).join("")}var hasDigitAtEdge=text=>/^[\s\u200b-\u2014-]*\d|\d[\s\u200b-\u2014-]*$/.
test(text);var mayRunOn=(el,text)=>!APART.test(el.localName)&&hasDigitAtEdge(text);function shownText(node){const{data}=node;if(!hasDigitAtEdge(data))return data;
const[before,after]=[textBeside(node,false),textBeside(node,true)];return/\d/.test(before+after)?maskCardPart(before,data,after):data}var SECRET=/pass ?(word|wd|code|phrase)s?|\b(pwd|cvv2?|cvc2?|csc|t?otp|2fa|mfa)\b|card.?(number|num\b|no\b)|\bcc.?num|(security|verification|one.time|authentication) (code|pin)/gi;
var KEY=/\b(api|access|private|licen[cs]e|signing|encryption|auth|app(lication)?|subscription|master|recovery|ssh).?key\b|\bsecret\b(?! (santa|question))|\btoken\b(?! (symbol|address|amount|limit|id))|\b(recovery|backup|access) (code|phrase)|\bconnection string\b/gi;
var PIN=/\b[mt]?pin(.?code|\d)?\b/gi;var ABOUT_AFTER=/^[ -]*((reset|recovery|delivery|backup) )?(hint|reminder|question|e-?mail|phone|mobile|user ?name|name|title|label|description|notes?|url|link|length|policy|rules?|expir\w+|age|manager|attempts|method|subject|count|colou?r)\b(?! (code|token|otp))/i;
var ABOUT_BEFORE=/\b(search|filter|find|hint|(e-?mail|phone|user ?name)( address| number)? (for|to))( (for|your|my|the|a|all|saved|reset|recover|receive|send))* $/i;
var PIN_GOES_ON=/^\s*($|[^\p{L}\s]|(code|number|no|again|confirm\w*|repeat|input|field|entry|digit|for|from|sent|required)\b)/iu;var OTHER_PIN=/\b(map|location|drop( a)?|to|gpio|output|input|digital|analog|board)[ -]$/i;
var POSTAL=/\b(post(al)?|zip|area|delivery|shipping|address|city|district|state|locality|landmark)\b/i;var BANKING=/\b(card|atm|upi|sim|security|secret|login|account|current|new|old|confirm)\b/i;
var spaced=text=>text.slice(0,500).replace(/_|(?<=[a-z])(?=[A-Z])/g," ");function mentions(text,isPostal){const sides=found=>[text.slice(0,found.index),text.slice(
found.index+found[0].length)];const isHeld=found=>{const[before,after]=sides(found);return!ABOUT_BEFORE.test(before)&&!ABOUT_AFTER.test(after)};const isPin=found=>{
const[before,after]=sides(found);const isAcronym=found[0].includes("PIN")&&/[a-z]/.test(text);return(isAcronym||PIN_GOES_ON.test(after.replace(/^-/," ")))&&!OTHER_PIN.
test(before)&&!isPostal()};return[...[...text.matchAll(SECRET)].map(isHeld),...[...text.matchAll(PIN)].map(found=>isHeld(found)&&isPin(found))]}function namesSecret(labels,others,wordsAround2){
const isPostal=()=>{const own=spaced([...labels,...others].join(" "));return!BANKING.test(own)&&(POSTAL.test(own)||/pin.?code/i.test(own)&&POSTAL.test(spaced(wordsAround2()).
replace(/e-?mail.?address/gi,"")))};const mentionsIn=texts=>texts.flatMap(text=>mentions(spaced(text),isPostal));const inLabels=mentionsIn(labels);return(inLabels.
length?inLabels:mentionsIn(others)).includes(true)}function namesKey(labels,others){return(labels.some(label=>label.trim())?labels:others).map(spaced).some(text=>[
...text.matchAll(KEY)].some(({0:name,index:index2})=>!ABOUT_BEFORE.test(text.slice(0,index2))&&!ABOUT_AFTER.test(text.slice(index2+name.length))))}var secretFields=new WeakSet;var secretValues=new Set;var countSecretValues=()=>secretValues.size;var SECRET_AUTOCOMPLETE=/password|cc-number|cc-csc|one-time-code/;
var NEARBY_FIELDS=3;var labelTexts=field2=>[field2.ariaLabel??"",...[...labelsOf(field2),...field2.ariaLabelledByElements??[]].map(label=>label.textContent??"")];
var otherWords=field2=>[field2.name,field2.id,field2.placeholder??"",field2.getAttribute("autocomplete")??""];function wordsAround(field2){const fields=[...(field2.
form??document).querySelectorAll("input:not([type=hidden]),textarea,select")];const at=fields.indexOf(field2);return fields.slice(Math.max(0,at-NEARBY_FIELDS),at+
NEARBY_FIELDS+1).map(other=>[...labelTexts(other),...otherWords(other)].join(" ").slice(0,70)).join(" ")}function looksSecret(field2){if(field2.type==="password"||
SECRET_AUTOCOMPLETE.test(field2.getAttribute("autocomplete")??""))return true;if(!/^(text|tel|number)$/.test(field2.type))return false;return namesSecret(labelTexts(
field2),otherWords(field2),()=>wordsAround(field2))||/^(disc|circle|square)$/.test(styleOf(field2).getPropertyValue("-webkit-text-security"))}var typedSecrets=new WeakMap;
var noteTyped=(field2,values)=>void typedSecrets.set(field2,[...new Set([...typedSecrets.get(field2)??[],...values])]);var forgetTyped=field2=>void typedSecrets.
delete(field2);function isAltered(text,secret){const[held,typed]=[text,secret].map(value=>value.toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")||value);return text!==
""&&!text.includes(secret)&&(typed.includes(held)||held.includes(typed.slice(0,4)))}var holdsPartOfSecret=field2=>"value"in field2&&Boolean(typedSecrets.get(field2)?.
some(secret=>isAltered(String(field2.value),secret)));function shownValue(field2){const{value}=field2;if(value)noteSource(SECRETS);if(field2.type==="password"||
value&&looksSecret(field2))secretFields.add(field2);if(!secretFields.has(field2)&&!secretValues.has(value))return holdsPartOfSecret(field2)?stars(value):maskCards(
value);if(value.length>=4&&secretValues.size<1e3)secretValues.add(value);return stars(value)}var stars=value=>"*".repeat(Math.min(value.length,64));function secretLabel(el,text){
const isField2=el instanceof HTMLInputElement||el instanceof HTMLTextAreaElement;if(!isField2||!(secretFields.has(el)||looksSecret(el)||namesKey(labelTexts(el),
otherWords(el))))return maskCards(text)===text?"":"card number";const labels=[...labelsOf(el).map(label=>label.textContent),el.ariaLabel,el.placeholder,el.name,
el.id];return(labels.find(label=>/[a-z]{2}/i.test(label??""))??"password").slice(0,80)}var HOLDER=/title|tip/;var notes=new WeakMap;function listenForTooltips(signal){const noteTitles=excused=>event=>{for(const el of event.composedPath()){if(!(el instanceof
Element)||el instanceof HTMLFormElement)continue;const title=el.getAttribute("title");if(title)notes.set(el,{title,labelled:el.hasAttribute("aria-label"),excused})}};
const options={capture:true,passive:true,signal};for(const type of["pointerover","focusin"])addEventListener(type,noteTitles(true),options);for(const type of["p\
ointerdown","click","keydown","pointerout","focusout"])addEventListener(type,noteTitles(false),options)}function titleOf(el){const own=el.getAttribute("title");
const note2=notes.get(el);if(own||!note2)return own??"";note2.holder??=el.getAttributeNames().find(name=>HOLDER.test(name)&&el.getAttribute(name)===note2.title);
if(note2.holder)return el.getAttribute(note2.holder)??"";note2.excused||=Boolean(el.ariaDescribedByElements?.some(tip=>tip.textContent?.trim()===note2.title.trim()));
return note2.excused?note2.title:""}function isLabelledByTooltip(el){const note2=notes.get(el);return Boolean(note2&&!note2.labelled&&!el.getAttribute("title")&&
el.getAttribute("aria-label")===note2.title&&titleOf(el)===note2.title)}var NEVER_RENDERED=/^(script|style|noscript|template|head|title|desc|defs|metadata|symbol|clipPath|mask|datalist|option|optgroup)$/;var CAPTIONS=new Map([["fiel\
dset","legend"],["table","caption"],["figure","figcaption"]]);var MAX_NAME_DEPTH=200;var tidy=text=>maskCards(text.replace(/[\s\u200b\ue000-\uf8ff]+/g," ").trim());
var ariaLabelOf=el=>isLabelledByTooltip(el)?"":aria(el,"aria-label");function nameOf(el,role){const seen=new Set([el]);const given=tidy(referenced(el,seen))||tidy(
ariaLabelOf(el))||tidy(labelled(el,seen))||tidy(nativeName(el));if(given)return[given,false];const content=NAMED_BY_CONTENT.has(role)&&!(el instanceof HTMLInputElement)?
tidy(contentText(el,seen,false,0)):"";if(content)return[content,true];if(!role||role==="img"&&el.hasAttribute("alt")||role.endsWith("cell"))return["",false];return[
tidy(titleOf(el)||el.getAttribute("placeholder")||aria(el,"aria-placeholder")),false]}function referenced(el,seen){if(!el.hasAttribute("aria-labelledby"))return"";
el.getAttribute("aria-labelledby")?.split(/\s+/).forEach(noteSource);return(el.ariaLabelledByElements??[]).map(source=>{noteSource(source);const hidden=!source.
checkVisibility({visibilityProperty:true})||aria(source,"aria-hidden")==="true";return aria(source,"aria-label")||nativeName(source)||(source===el?"":embedded(source))||
contentText(source,seen,hidden,0)||titleOf(source)}).join(" ")}function labelled(el,seen){if(!("labels"in el)&&!el.localName.includes("-"))return"";return labelsOf(
el).map(label=>aria(label,"aria-label")||contentText(label,seen,false,0)).join(" ")}function nativeName(el){if(el instanceof HTMLInputElement){if(el.type==="fil\
e")return"Choose File";if(el.type==="image")return el.alt||el.value||titleOf(el)||"Submit";if(el.type==="submit"||el.type==="reset")return el.value||(el.type===
"submit"?"Submit":"Reset");return el.type==="button"?el.value:""}if(el.localName==="img"||el.localName==="area")return el.getAttribute("alt")??"";const caption=el instanceof
SVGElement?"title":CAPTIONS.get(el.localName);const child=caption&&flatChildren(el).find(node=>node instanceof Element&&node.localName===caption);if(!(child instanceof
Element))return"";return caption==="title"?child.textContent??"":contentText(child,new Set,false,0)}function embedded(el){const role=aria(el,"role");if(/^(slider|spinbutton|progressbar|meter)$/.
test(role)&&!(el instanceof HTMLInputElement))return aria(el,"aria-valuetext")||aria(el,"aria-valuenow");if(role==="listbox")return[...el.querySelectorAll("[ari\
a-selected=true i]")].map(option=>option.textContent).join(" ");if(/^(textbox|searchbox|combobox)$/.test(role)&&el instanceof HTMLElement&&!("value"in el))return el.
innerText;if(el instanceof HTMLSelectElement)return el.selectedOptions[0]?.label??"";if(el instanceof HTMLTextAreaElement)return shownValue(el);return el instanceof
HTMLInputElement&&!/^(checkbox|radio|file|hidden)$/.test(el.type)?shownValue(el):""}var isDecorative=el=>el.getAttribute("alt")===""||/^(none|presentation)$/.test(
aria(el,"role"));function contentText(el,seen,hidden,depth){let text=generated(el,"::before");const unseen=!hidden&&depth>0&&styleOf(el).visibility!=="visible";
for(const node of depth<MAX_NAME_DEPTH?flatChildren(el):[]){if(node instanceof Text&&!unseen)text+=shownText(node);if(!(node instanceof Element)||seen.has(node)||
NEVER_RENDERED.test(node.localName))continue;const look=lookOf(styleOf(node));if(node.localName==="rt"||!hidden&&(look&GONE||aria(node,"aria-hidden")==="true"))
continue;if(!hidden&&look&UNSEEN){if(node.firstElementChild)text+=contentText(node,seen,hidden,depth+1);continue}if(/^(menu|group|tree)$/.test(aria(node,"role"))||
aria(node,"role")==="listbox"&&!(el.closest("label")&&embedded(node)))continue;const stated=depth<20&&referenced(node,new Set([...seen,node]))||embedded(node)||
ariaLabelOf(node)||(node.localName==="img"&&isDecorative(node)?"":nativeName(node));const content=stated||(node instanceof HTMLTextAreaElement?"":contentText(node,
seen,hidden,depth+1));const title=content.trim()||isDecorative(node)?"":titleOf(node);const inner=title||(look&SHIFTED&&!stated?scripted(content,scriptOf(node)):
content);const joins=look&INLINE&&!stated&&!title&&node.localName!=="br"&&!CONTROLS.has(aria(node,"role"));text+=joins?inner:` ${inner} `}return text+generated(
el,"::after")}var withoutSpaces=text=>text.replace(/\s+/g,"");var squeezed=text=>withoutSpaces(text).toLowerCase();var wordsIn=text=>text.toLowerCase().match(/[\p{L}\p{N}]+/gu)??
[];function holdsText(el){const walker=document.createTreeWalker(el,NodeFilter.SHOW_TEXT);while(walker.nextNode())if(walker.currentNode.nodeValue?.trim())return true;
return false}var HIDDEN="[aria-hidden=true i]";var MODALS="dialog[open],[aria-modal=true i],[role=dialog i],[role=alertdialog i]";var INPUTS="button,input:not([type=hidden])\
,select,textarea";var MAX_COMPARED=300;var overlays;var openOverlays=()=>overlays??=findOverlays();function forgetOverlays(){overlays=void 0}function textWithin(el,depth=0){
let text="";for(const node of depth<50?flatChildren(el):[]){if(text.length>MAX_COMPARED)break;if(node instanceof Text&&node.data.trim()&&!isIconFont(styleOf(el).
fontFamily))text+=node.data.trim().slice(0,MAX_COMPARED+1);if(node instanceof Element&&!NEVER_RENDERED.test(node.localName))text+=textWithin(node,depth+1)}return text}
function hasSubstance(el){return isMeaningful(textWithin(el))||el.matches(INPUTS)||Boolean(el.querySelector(INPUTS)||generated(el,"::before")||generated(el,"::a\
fter"))}function showsAnyway(el,look){if(el.matches("input,select,textarea")&&(look&FADED||el.matches('[type=checkbox],[type=radio],[type=file],[tabindex="-1"]')))
return false;return!(look&PARKED)&&!isBehindOverlay(el)&&!isCutOff(el,look)&&!isDuplicate(el)}function hasHiddenWords(el){return Boolean(el.firstElementChild)&&
[...el.querySelectorAll(HIDDEN)].some(part=>letters(textWithin(part))&&part.checkVisibility()&&!isDuplicate(part))}var letters=text=>wordsIn(text).join("");function isDuplicate(el){
const text=textWithin(el);const own=letters(text);const parent=flatParent(el);if(!own||!parent||text.length>MAX_COMPARED)return false;if(aria(parent,"role")&&letters(
aria(parent,"aria-label")).includes(own))return true;return[el.previousElementSibling,el.nextElementSibling].some(twin=>{if(!twin||twin.matches(HIDDEN)||!twin.checkVisibility())
return false;const other=letters(aria(twin,"aria-label")||textWithin(twin));return other===own||other.includes(own)&&twin.getBoundingClientRect().width<=MAX_TINY})}
function isCutOff(el,look){const box=el.getBoundingClientRect();if(Math.min(box.width,box.height)<=MAX_TINY)return Boolean(look&CLIPS)||Boolean(look&PLACED)&&styleOf(
el).clip!=="auto";return isSlideAway(el)}function isBehindOverlay(el){const parent=flatParent(el);return openOverlays().some(overlay=>{const above=lineage(overlay).
slice(1);if(!parent||overlay===el||!above.includes(parent)||above.includes(el))return false;return!overlay.matches("[role=menu i],[role=listbox i]")||parent===document.
body||el.hasAttribute("data-aria-hidden")})}function findOverlays(){const floats=el=>lineage(el).some(box=>/fixed|absolute/.test(styleOf(box).position));const popups=trackedMatches(
"[role=menu i],[role=listbox i]").filter(el=>el.checkVisibility()&&floats(el));const backdrop=lineage(document.elementFromPoint(innerWidth/2,innerHeight/2)).findLast(
el=>styleOf(el).position==="fixed"&&el.clientWidth>=innerWidth*.9&&el.clientHeight>=innerHeight*.9);const open=[...trackedMatches(MODALS),...popups].filter(el=>!el.
closest(HIDDEN)&&el.checkVisibility({visibilityProperty:true}));return backdrop&&(!backdrop.closest(HIDDEN)||!backdrop.firstElementChild)?[...open,backdrop]:open}var TABLE_HEADS="<table>";var UNSTYLED_ATTRIBUTE=/^(aria-|data-(?!aos$))/;var Journal=class{mutated=false;added=new Set;removed=new Set;attributes=new Map;rearranged=new Set;tableHeadChanged=false;note({
target,attributeName,oldValue,addedNodes,removedNodes}){this.mutated=true;for(const node of addedNodes)if(node instanceof Element)this.added.add(node);for(const node of removedNodes)
if(node instanceof Element)this.removed.add(node);if(attributeName&&target instanceof Element){const written=this.attributes.get(target)??new Map;this.attributes.
set(target,written.set(attributeName,written.get(attributeName)??oldValue??""))}else if(target instanceof HTMLFieldSetElement){this.rearranged.add(target)}else if(target instanceof
HTMLTableElement||target instanceof HTMLTableSectionElement){this.tableHeadChanged||=target.localName!=="tbody"||!target.closest("table")?.tHead}}*restyled(isStyled){
yield*this.rearranged;for(const[el,written]of this.attributes){if(written.keys().some(name=>!UNSTYLED_ATTRIBUTE.test(name)||isStyled(name.toLowerCase())))yield el}}ids(){
const ids=new Set(this.tableHeadChanged?[TABLE_HEADS]:[]);const trees=[...this.added,...this.removed];for(const el of trees.concat(trees.flatMap(tree=>[...queryWithin(
tree,"[id],[for]")]))){ids.add(attributeOf(el,"id")).add(attributeOf(el,"for"))}for(const[el,written]of this.attributes){for(const name of["id","for"])if(written.
has(name))ids.add(written.get(name)??"").add(attributeOf(el,name))}ids.delete("");return ids}};var MAX_CAPTION=30;var FIELDS="input:not([type=hidden]),select,textarea,button";function wordsOf(cell){if(!cell||cell.querySelector(FIELDS))return"";const text=tidy(
cell instanceof HTMLElement?cell.innerText:"");return text.length<=MAX_CAPTION&&new RegExp("\\p{L}","u").test(text)?text:""}function cellInColumn(row,cell){let column=0;
for(let before=cell.previousElementSibling;before instanceof HTMLTableCellElement;before=before.previousElementSibling)column+=before.colSpan;for(const other of row.
cells){if(column===0)return other.colSpan===cell.colSpan?other:void 0;column-=other.colSpan}return void 0}function captionOf(field2){const cell=field2.closest("\
td");const[row,table]=[cell?.parentElement,cell?.closest("table")];if(!cell||!table||field2.getAttribute("placeholder")||!(row instanceof HTMLTableRowElement))return"";
noteSource(row);noteSource(TABLE_HEADS);const before=wordsOf(cell.previousElementSibling);if(before.endsWith(":"))return before.slice(0,-1).trim();const top3=table.
tHead?.lastElementChild??table.rows[0];noteSource(top3);const header=top3 instanceof HTMLTableRowElement&&top3!==row?cellInColumn(top3,cell):void 0;return header?.
matches("th,thead td")?wordsOf(header).replace(/:$/,""):""}var MESSAGE_WORD=/^(alert|errors?|error(list|note|msg)|err|flash|notice|success|warning|danger|toast|snackbar|callout|notification|messagelist|feedback|failure|banner)$/;
var MESSAGE_PAIR=/\b(positive|negative|info|status|form|system|validation|ui) (\w+ )*(message|msg)\b|\bvalidation summary\b/;var OTHER_WORD=/^(btn|button|badge|label|icon|tag|chip|pill|progress|no|has|count)$/;
var NO_MESSAGE_TAGS=/^(html|body|main|nav|header|footer|form|table|thead|tbody|tr|th|a|button|select|option|input|textarea|pre|code|kbd|mark|ins|del|svg|img|h1)$/;
var NO_MESSAGE_PLACES="pre,code,a[href],button,nav,svg,[contenteditable],[class*=editor i],.CodeMirror";var FORM_PARTS="label,legend,select,textarea,button";var MAX_MESSAGE_CHARS=2e3;
var MIN_BLOCK_CHARS=5;var MIN_IN_LINE_CHARS=16;function namesMessage(names){const tokens=names.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase().split(/\s+/).map(
token=>token.split(/[^a-z]+/));return tokens.some(words2=>words2.some(word=>MESSAGE_WORD.test(word))&&!words2.some(word=>OTHER_WORD.test(word)))||MESSAGE_PAIR.test(
tokens.flat().join(" "))}function hueOf(colour,least){const[a,b,c,alpha=1]=(colour.match(/-?[\d.]+(e-\d+)?/g)??[]).map(Number);if(alpha<.05)return-1;if(colour.startsWith(
"oklch"))return b*1e3<least?-1:(c+335)%360;const spread=Math.max(a,b,c)-Math.min(a,b,c);if(!colour.startsWith("rgb")||spread<least)return-1;return(Math.atan2(Math.
sqrt(3)*(b-c),2*a-b-c)*180/Math.PI+360)%360}var isSignalHue=hue=>hue>=0&&(hue<=165||hue>=335);function remembered(test){const answers=new Map;return text=>{if(answers.
size>5e3)answers.clear();if(!answers.has(text))answers.set(text,test(text));return answers.get(text)}}var isNamed=remembered(namesMessage);var isSignalText=remembered(
colour=>isSignalHue(hueOf(colour,70)));var isSignalGround=remembered(colour=>isSignalHue(hueOf(colour,12)));var isTintedGround=remembered(colour=>hueOf(colour,20)>=
0);function messageKind(el){if(!el.hasChildNodes()||NO_MESSAGE_TAGS.test(el.localName))return"";const named=isNamed(el.getAttribute("class")??"")||isNamed((el.getAttribute(
"id")??"").replace(/\d/g,""))||/^(assertive|polite)$/.test(el.getAttribute("aria-live")??"");if(!named&&(holdsFewWords(el)||!isColoured(el)))return"";if(el.childElementCount>
20||el.closest(NO_MESSAGE_PLACES))return"";const text=(el.textContent??"").trim();if(text.length>MAX_MESSAGE_CHARS||isOnlyLabels(el)||isPile(el))return"";if(named)
return"named";const inLine2=styleOf(el).display.startsWith("inline")||el.localName==="td";return text.length>=(inLine2?MIN_IN_LINE_CHARS:MIN_BLOCK_CHARS)?"colou\
red":""}function isOnlyLabels(el){const label=el.closest("label");const field2=label?.control;const namesField=field2?.labels?.length===1&&!field2.matches("[pla\
ceholder],[aria-label]");if(namesField&&label?.textContent?.trim()===el.textContent?.trim())return true;if(!el.querySelector("input:not([type=hidden]),select,te\
xtarea"))return false;const texts=document.createTreeWalker(el,NodeFilter.SHOW_TEXT);while(texts.nextNode()){const holder=texts.currentNode.parentElement?.closest(
FORM_PARTS);if(new RegExp("\\p{L}","u").test(texts.currentNode.textContent??"")&&!(holder&&el.contains(holder)))return false}return true}function isPile(el){const kids=[
...el.children].filter(kid=>kid.textContent?.trim());if(kids.length<2||[...el.childNodes].some(node=>node instanceof Text&&node.data.trim()))return false;const isMessage=kid=>Boolean(
kid&&(kid.matches("[role=alert],[role=status]")||isNamed(kid.getAttribute("class")??"")));return kids.every(kid=>kid.localName===kids[0].localName&&kid.classList[0]===
kids[0].classList[0]&&(isMessage(kid)||isMessage(kid.firstElementChild)))}function holdsFewWords(el){return!el.firstElementChild&&(el.textContent??"").length<(el.
localName==="td"?MIN_IN_LINE_CHARS:MIN_BLOCK_CHARS)}function isColoured(el){const style=styleOf(el);const{color,backgroundColor}=style;if(isSignalText(color)&&el.
parentElement&&styleOf(el.parentElement).color!==color)return true;if(isSignalGround(backgroundColor))return true;return isTintedGround(backgroundColor)&&style.
borderLeftWidth!=="0px"}var GRID=24;var MAX_STROKES=8;var MAX_REMEMBERED=500;var MAX_STRAY=.2;var MAX_MEAN_STRAY=.085;var MAX_GAP=.14;var INNER_RADIUS=.35;var CELLS=Array.from({length:GRID*
GRID},(_,i)=>[(i%GRID+.5)/GRID,(Math.floor(i/GRID)+.5)/GRID]);var RING=Array.from({length:17},(_,i)=>[.5+.45*Math.cos(i*Math.PI/8),.5+.45*Math.sin(i*Math.PI/8)]);
var drawing=lines=>lines.split("|").map(line=>line.split(" ").map(point=>point.split(",").map(n=>Number(n)/10)));var directions=(name,lines)=>[["down",([x,y])=>[
x,y]],["up",([x,y])=>[x,1-y]],["right",([x,y])=>[y,x]],["left",([x,y])=>[1-y,x]]].map(([side,turn2])=>[`${name}-${side}`,drawing(lines).map(line=>line.map(turn2))]);
var DRAWINGS=[["plus",drawing("0,5 10,5|5,0 5,10")],["cross",drawing("1,1 9,9|9,1 1,9")],["tick",drawing("1,6 3.5,9 9,1")],["three-lines",drawing("0,1 10,1|0,5 \
10,5|0,9 10,9")],["square",drawing("0.5,0.5 9.5,0.5 9.5,9.5 0.5,9.5 0.5,0.5")],...directions("chevron","1,1 5,8.5 9,1"),...directions("triangle","1,1 9,1 5,9 1,\
1|5,1 5,9|3,4 7,4"),...directions("arrow","5,0 5,9|1,5 5,9 9,5")];var trace=lines=>lines.flatMap(line=>line.slice(1).flatMap(([x,y],i)=>Array.from({length:11},(_,step)=>[
x+(line[i][0]-x)*step/10,y+(line[i][1]-y)*step/10])));var distances=(from,to)=>from.map(([x,y])=>Math.sqrt(to.reduce((least,[u,v])=>Math.min(least,(x-u)**2+(y-v)**
2),Infinity)));function nameShape(ink,aspect){if(!ink.length)return"";if(aspect>3||aspect<1/3){const cells=new Set(ink.map(point=>Math.floor(point[aspect>1?0:1]*
GRID)));const runs=[...cells].filter(cell=>!cells.has(cell-1)).length;return runs===3?"three-dots":runs===1&&aspect>1?"minus":""}return nameCircled(ink)||nameDrawing(
ink)}function nameDrawing(ink){const fits=DRAWINGS.flatMap(([name,lines])=>{const points=trace(lines);const[stray,gaps]=[distances(ink,points),distances(points,
ink)];const mean=list2=>list2.reduce((sum,n)=>sum+n)/list2.length;return Math.max(...stray)<=MAX_STRAY&&mean(stray)<=MAX_MEAN_STRAY&&Math.max(...gaps)<=MAX_GAP?
[{name,error:mean(stray)+3*mean(gaps)}]:[]});return fits.sort((a,b)=>a.error-b.error)[0]?.name??""}function nameCircled(ink){const radius=([x,y])=>Math.hypot(x-
.5,y-.5);if(ink.some(point=>radius(point)>.56)||Math.max(...distances(RING,ink))>.07)return"";const inked=new Set(ink.map(String));const inside=CELLS.filter(point=>radius(
point)<INNER_RADIUS);const band=inside.filter(point=>radius(point)>INNER_RADIUS*.8);const filled3=band.filter(point=>inked.has(String(point))).length>band.length/
2;const mark2=inside.filter(point=>inked.has(String(point))!==filled3);if(!mark2.length)return filled3?"disc":"circle";const[[left,width],[top3,height]]=[0,1].map(
axis=>{const values=mark2.map(point=>point[axis]);return[Math.min(...values),Math.max(...values)-Math.min(...values)||1]});const name=nameDrawing(mark2.map(([x,
y])=>[(x-left)/width,(y-top3)/height]));return`${filled3?"disc":"circle"}${name&&`-${name}`}`}var known=new Map;function shapeOf(svg){const strokes=[...svg.querySelectorAll(
"*")].filter(el=>el instanceof SVGGeometryElement).filter(el=>!el.closest("defs,mask,clipPath"));const matrix=strokes.length&&strokes.length<=MAX_STROKES?svg.getScreenCTM():
null;if(!matrix)return"";const key=`${Math.round(Math.atan2(matrix.b,matrix.a)*4)} ${matrix.a*matrix.d<0} ${svg.innerHTML}`;if(known.size>MAX_REMEMBERED)known.clear();
if(!known.has(key))known.set(key,measure(strokes));return known.get(key)??""}function measure(strokes){const painted=strokes.map(el=>({el,fill:styleOf(el).fill!==
"none",stroke:styleOf(el).stroke!=="none",toLocal:DOMMatrix.fromMatrix(el.getScreenCTM()??void 0).inverse()})).filter(({fill,stroke,toLocal})=>(fill||stroke)&&!Number.
isNaN(toLocal.a));const boxes=painted.map(({el,stroke,toLocal})=>{const margin=stroke?parseFloat(styleOf(el).strokeWidth)/2/Math.hypot(toLocal.a,toLocal.b):0;const{
left:left2,top:top4,right:right2,bottom:bottom2}=el.getBoundingClientRect();return[left2-margin,top4-margin,right2+margin,bottom2+margin]});const[left,top3,right,
bottom]=[Math.min,Math.min,Math.max,Math.max].map((extreme,i)=>extreme(...boxes.map(box=>box[i])));if(!(right>left&&bottom>top3))return"";const ink=CELLS.filter(
([x,y])=>painted.some(({el,fill,stroke,toLocal})=>{const point=toLocal.transformPoint({x:left+x*(right-left),y:top3+y*(bottom-top3)});return fill&&el.isPointInFill(
point)||stroke&&el.isPointInStroke(point)}));return nameShape(ink,(right-left)/(bottom-top3))}var MAX_HINT=30;var MAX_WORD=24;var MAX_PARTS2=6;var MAX_WRAPPERS=3;var MIN_COLOURED=25;var TOOLTIP_ATTRIBUTES=["data-tooltip-content","data-tooltip","data-bs-o\
riginal-title","data-bs-title","data-original-title","data-tippy-content"];var ICON_PREFIX=/^(?:[a-z]+-)*?(?:fa|bi|ti|ri|pi|ph|bx|ic|mdi|lucide|feather|tabler|[a-z]*icons?)[-_]+([a-z][a-z\d_-]*)$/;
var ICON_SUFFIX=/^([a-z][a-z-]*?)[-_]icon$/;var STYLING=words(`fw sm md lg xs xl solid regular light dark outline outlined filled round rounded sharp spin small\
 medium large tiny mini big only
  icon icons svg img image btn button link ui js el ant mui root base wrapper wrap container inner outer item control component view box
  flex inline block grid relative absolute fixed hidden group peer active focus hover disabled selected primary secondary default basic
  clickable pointer material symbols fa fas far fab bi lucide octicon anticon is has with`);var UTILITY=/^-?(?:[mp][trblxyse]?|[whzd]|min|max|size|gap|bg|text|font|border|rounded|shadow|ring|items|justify|self|cursor|transition|duration|opacity|overflow|shrink|grow|col|inset|top|left|right|bottom|float|pull|align)(?:-|$)/;
var GENERATED=/^(?:css|sc|jss|jsx|emotion|svelte|ng|tw|radix|headlessui|react-aria|react-select|rc|ember|yui|ext)(?:[-_\d]|$)|^_|[:«[/]|\d{3}/;function isGenerated(word){
const isHash=part=>/\d[a-z]/i.test(part)||/[A-Z].?[A-Z].?[A-Z]|[a-z][A-Z]{2}[a-z]/.test(part)||/^[^aeiouy\d]{5,}$/i.test(part);return GENERATED.test(word)||word.
split(/[-_]+/).some(isHash)}var kebab=word=>word.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase();var isTelling=word=>!isGenerated(word)&&kebab(word).split(/[-_]+/).
some(part=>/^[a-z]{2}|^x$/.test(part)&&!STYLING.has(part));function iconInClasses(classes){const named=classes.map(kebab).map(name=>(name.match(ICON_PREFIX)??name.
match(ICON_SUFFIX))?.[1]??"").find(isTelling);return named??(classes.includes("icon")?classes.filter(name=>isTelling(name)&&!UTILITY.test(name)).join(" "):"")}function iconInURL(url){
const name=/^(data|blob):/.test(url)?"":(url.match(/#([\w-]+)$/)??url.match(/([\w-]+)(?:\.\w+)*\.(?:svg|png|gif|webp)(?:\?|$)/))?.[1]??"";return iconInClasses([
name])||(isTelling(name)?name:"")}function iconOf(el){const style=styleOf(el);const stated=el.getAttribute("data-icon")??el.getAttribute("data-lucide")??el.getAttribute(
"icon")??(el.localName.endsWith("icon")?el.getAttribute("name"):"");const ligature=!el.firstElementChild&&isIconFont(style.fontFamily)?tidy(el.textContent??""):
"";const picture=el.matches("img,use")?el.getAttribute("src")??el.getAttribute("href")??el.getAttribute("xlink:href"):`${style.maskImage}${style.backgroundImage}`.
match(/url\("([^"]*)"/)?.[1];return stated||ligature||iconInClasses([...el.classList,el.getAttribute("data-testid")??""])||iconInURL(picture??"")}var HUES=[[15,
"red"],[45,"orange"],[70,"yellow"],[165,"green"],[195,"teal"],[255,"blue"],[300,"purple"],[340,"pink"],[361,"red"]];var pixel;function channelsOf(colour){if(colour.
startsWith("rgb"))return(colour.match(/[\d.]+/g)??[]).map(Number);if(!/^(ok|lab|lch|color)/.test(colour))return[0,0,0,0];pixel??=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:true});pixel.clearRect(0,0,1,1);pixel.fillStyle=colour;pixel.fillRect(0,0,1,1);const[r,g,b,alpha]=pixel.getImageData(0,0,1,1).data;return[
r,g,b,alpha/255]}function colourName(colour){const[r,g,b,alpha=1]=channelsOf(colour);if(alpha<.5)return"";const[high,low]=[Math.max(r,g,b),Math.min(r,g,b)];const hue=hueOf(
`rgb(${r}, ${g}, ${b})`,MIN_COLOURED);const grey=high<50?"black":low>230?"white":"grey";const word=hue<0?grey:HUES.find(([limit])=>hue<limit)?.[1];return`${word}\
 #${[r,g,b].map(part=>Math.round(part).toString(16).padStart(2,"0")).join("")}`}function authoredWord(el){const classes=[...el.classList].map(name=>name.match(/^[A-Za-z-]*_([a-zA-Z-]+)_+[\w-]{5}(?:_\d+)?$/)?.[1]??
name).filter(name=>!UTILITY.test(name));return[...["data-testid","name","id"].map(name=>el.getAttribute(name)??""),...classes].find(isTelling)}function lastWords(word){
let rest=word;while(rest.length>MAX_WORD&&/[-_]+[^-_]/.test(rest))rest=rest.replace(/^.*?[-_]+/,"");return rest}function wrapperWord(el){let box=el.parentElement;
noteSource(box);for(let depth=0;depth<MAX_WRAPPERS&&box?.childElementCount===1;depth++,box=box.parentElement){noteSource(box.parentElement);const word=box.getAttribute(
"data-field")??box.getAttribute("data-testid")??"";if(isTelling(word))return tidy(word).slice(0,MAX_HINT)}return""}function appearance(el,parts2){const svg=parts2.
find(part=>part instanceof SVGSVGElement);if(svg)return shapeOf(svg);if(el instanceof SVGGeometryElement)return`${colourName(styleOf(el).fill).split(" ")[0]} ${el.
localName}`;return el.firstElementChild||el.matches("button,[id],[data-testid]")?"":colourName(styleOf(el).backgroundColor)}var partsWithin=el=>el.firstElementChild?
[...el.querySelectorAll(":not(path,g)")].slice(0,MAX_PARTS2):[];function iconStyleOf(el){let all="";for(const part of[el,...partsWithin(el)]){const style=styleOf(
part);all+=`${style.display} ${style.backgroundImage} ${style.maskImage} ${style.fontFamily} ${style.transform} ${style.rotate} ${style.scale};`}return all}function tooltipOf(el){
if(!el.hasAttributes())return titleOf(el);return titleOf(el)||(TOOLTIP_ATTRIBUTES.map(name=>el.getAttribute(name)).find(Boolean)??"")}var innerTooltipOf=el=>[el,
...partsWithin(el).filter(part=>part.checkVisibility())].values().map(tooltipOf).find(Boolean)??"";function hintOf(el){const inner=partsWithin(el);const parts2=[
el,...inner.filter(part=>part.checkVisibility())];const first=read=>parts2.values().map(read).find(Boolean);const word=first(tooltipOf)||parts2.slice(1).values().
map(iconOf).find(Boolean)||iconOf(el)||parts2.length===1&&inner.values().map(iconOf).find(Boolean)||[wrapperWord(el)||lastWords(authoredWord(el)??""),appearance(
el,parts2)].filter(Boolean).join(" ");return clip(tidy(word))}function clip(hint){return hint.length<=MAX_HINT?hint:hint.slice(0,MAX_HINT+1).replace(/ [^ ]*$/,"").
slice(0,MAX_HINT)}var MIN_DRAWING=64;var MIN_TILE=24;var MAX_INSET=4;var MAX_SHAPES=300;var MAX_TILE_PARTS=40;var MAX_TILE_NAME=80;var SHAPES=/^(path|rect|circle|ellipse|polygon|polyline|line|use|image|g)$/;
var NO_IDENTITY=/^data-(v-|reactid|old|original|z-index)/;var DRAWING_PROGRAMS_WORD=/^(path|rect(angle)?|vector|ellipse|circle|oval|polygon|line|group|g|layer|shape|frame|mask|clip|svg|xmlid|union)[\s_-]*[\d_-]*$/i;
var CONTROLS2="a[href],button,input,select,textarea,[role=button],[role=link]";function identityOf(el){if(!(el instanceof SVGElement)||!SHAPES.test(el.localName))
return"";const names=el.getAttributeNames().filter(name=>name.startsWith("data-")&&!NO_IDENTITY.test(name));const data=[...names.filter(name=>/name|label|title/.
test(name)),...names].map(name=>el.getAttribute(name)??"");const id=el.getAttribute("id")??"";return[...data,isGenerated(id)?"":id].find(word=>/[\p{L}\p{N}]/u.test(
word)&&word.length<=MAX_TILE_NAME&&!DRAWING_PROGRAMS_WORD.test(word))??""}var isKnown=el=>SHAPES.test(el.localName)&&(el.firstElementChild?.localName==="title"||
el.hasAttribute("aria-label")||identityOf(el)!=="");function isServedShape(el){const group=el.parentElement;if(!(el instanceof SVGElement)||!group||group.childElementCount>
MAX_SHAPES||!isKnown(el))return false;if(el.localName==="g"&&[...el.children].some(isKnown))return false;if(![...group.children].some(other=>other!==el&&isKnown(
other)))return false;const{width,height}=el.ownerSVGElement?.getBoundingClientRect()??new DOMRect;return Math.max(width,height)>=MIN_DRAWING&&styleOf(el).pointerEvents!==
"none"}function servesShapes(el,pointer){if(!(el instanceof SVGElement))return false;const frame=el instanceof SVGSVGElement&&el.parentElement?.childElementCount===
1&&el.parentElement!==document.body?el.parentElement:el;return pointer||facts.listening.has(el)||facts.listening.has(frame)}function hasOtherPurpose(style,tile){
const draws=style.boxShadow!=="none"||style.borderTopWidth!=="0px"||style.backdropFilter!=="none";return draws||facts.listening.has(tile)||tile.hasAttribute("ta\
bindex")||Boolean(tile.querySelector(CONTROLS2))}function tileUnder(el){const tile=el.parentElement;if(!tile||el.firstElementChild||el.textContent?.trim()||!/^(div|span|a|button)$/.
test(el.localName)||tile===document.body)return"";const style=styleOf(el);if(style.position!=="absolute"||style.pointerEvents==="none"||style.backgroundImage!==
"none"||parseInt(style.zIndex,10)<0)return"";if(isFilled(style)&&style.opacity!=="0"||tile.getElementsByTagName("*")[MAX_TILE_PARTS])return"";noteSource(LAYOUT);
noteSource(tile);const[own,around]=[el.getBoundingClientRect(),tile.getBoundingClientRect()];const sides=["left","top","right","bottom"];if(Math.min(own.width,own.
height)<MIN_TILE||sides.some(side=>Math.abs(own[side]-around[side])>MAX_INSET))return"";if(!el.matches(CONTROLS2)&&!facts.listening.has(el)&&hasOtherPurpose(style,
tile))return"";const heading=tile.querySelector("h1,h2,h3,h4,h5,h6,[role=heading]");const texts=(heading?[heading]:flatChildren(tile)).map(node=>node instanceof
Text?node.data:node instanceof Element&&node.checkVisibility()?node.getAttribute("alt")??contentText(node,new Set,false,0):"");return(texts.map(tidy).find(text=>/[\p{L}\p{N}]/u.
test(text))??"").slice(0,MAX_TILE_NAME)}var SELECT_CLASS=/(?:^|[\s_-])(?<!(?:\bno|user)[_-])(?:(?:multi|tree)?select(?:2|ize|box|or)?|combobox|chosen|choices|cascader)(?:$|\s|[_-]+(?:trigger|selection|container|control|input|box|wrapper|single|multiple|value|toggle|button|field)\b)/i;
var FRAME_CLASS=/(?:^|\s)(?:css-\w+-|\S+__)control(?:\s|$)/;var ARROW_CLASS=/caret(?![-_ ]?(?:left|right))|(?:chevron|angle|arrow)[-_ ]?(?:drop[-_]?)?down|up[-_]?down|expand[-_]?more|unfold[-_]?more|(?:^|[\s_-])arrow(?:\s|$)|dropdown icon/i;
var ARROW=/[▾▼▿▽⌄˅⏷⯆]["\s]*$/;var MAX_ARROW_DEPTH=4;var SECTION_CLASS=/accordion|collaps[ei](?!d)|disclosure|expander|faq|(?:card|panel|section)[-_]+(?:head|title)/i;
var FIELD_FLAGS={dropdown:1<<16,opener:1<<17,placeholder:1<<18,"":0};var isDropdown=about=>Boolean(about&&parseInt(about.head,10)&FIELD_FLAGS.dropdown);var isOpener=about=>Boolean(
about&&parseInt(about.head,10)&FIELD_FLAGS.opener);var namesSelect=classes=>SELECT_CLASS.test(classes)||/(^|\s)selection(\s|$)/.test(classes)&&classes.includes(
"dropdown");var hasSelectClass=el=>[el,el.parentElement].some(box=>box&&namesSelect(attributeOf(box,"class")));var isDropdownTag=el=>/-(select|combobox)$/.test(
el.localName);function isBoxed(el){const style=styleOf(el);return parseFloat(style.borderBottomWidth)>0||style.boxShadow!=="none"||style.backgroundColor!=="rgba\
(0, 0, 0, 0)"}function endsInArrow(el){let last2=el;for(let depth=0;last2&&depth<MAX_ARROW_DEPTH;depth++,last2=last2.lastElementChild){if(last2.lastChild instanceof
Text&&ARROW.test(last2.lastChild.data.slice(-40)))return true;if(depth>0&&ARROW_CLASS.test(`${attributeOf(last2,"class")} ${attributeOf(last2,"data-testid")} ${attributeOf(
last2,"data-icon")}`))return true}return ARROW.test(generated(el,"::after"))}function listFollows(el){const next=el.nextElementSibling;noteSource(next);return next!==
null&&(/^(menu|listbox)$/.test(aria(next,"role"))||next.childElementCount>1&&(styleOf(next).display==="none"||styleOf(next).position==="absolute"))}function headsSection(el){
const classes=[el,el.parentElement].map(box=>box?attributeOf(box,"class"):"").join(" ");return SECTION_CLASS.test(classes)||el.querySelector("h1,h2,h3,h4,h5,h6,\
[role=heading]")!==null||/[?？؟][^\p{L}\p{N}]{0,40}$/u.test(el.textContent?.trim()??"")}function followsLabel(el){const before=el.previousElementSibling??el.parentElement?.
previousElementSibling;return before instanceof HTMLLabelElement&&(before.control??el)===el}function declaresField(box){const hasRole=aria(box,"role")==="combob\
ox"||/^(listbox|tree)$/.test(aria(box,"aria-haspopup"));return hasRole||isDropdownTag(box)||hasSelectClass(box)||followsLabel(box)}var isDropdownFrame=(el,look)=>Boolean(
look&ROW)&&FRAME_CLASS.test(attributeOf(el,"class"))&&el.querySelector("input[role=combobox]")!==null;function dropdownKind(el,role){if(role==="combobox")return el instanceof
HTMLElement&&el.isContentEditable?"":"dropdown";if(!/^(|button|menu|link)$/.test(role)||role==="link"&&!/^(#|javascript:.*)$/.test(attributeOf(el,"href")))return"";
const popup=aria(el,"aria-haspopup").replace("false","");if(popup==="listbox"||popup==="tree"||isDropdownTag(el))return"dropdown";const arrow=endsInArrow(el);if(hasSelectClass(
el)){const drawsArrow=arrow||getComputedStyle(el,"::after").content!=="none"||styleOf(el).backgroundImage.startsWith("url");if(popup||drawsArrow||el.hasAttribute(
"aria-expanded")||el.querySelector("input[role=combobox],input.search")||listFollows(el))return"dropdown"}const drawsBox=!role&&isBoxed(el);if(!popup&&!arrow&&role!==
"menu"&&!(drawsBox&&listFollows(el)))return"";const looksLikeField=drawsBox&&(arrow||el.lastElementChild instanceof SVGElement)&&!headsSection(el);return looksLikeField||
followsLabel(el)?"dropdown":"opener"}var MAX_DEPTH=4;var MAX_CANDIDATES=8;var CANDIDATES="[contenteditable=false],[data-slate-placeholder]";function isPlaceholder(el){if(!el.matches(CANDIDATES))return false;
if(el.hasAttribute("data-slate-placeholder"))return true;const{pointerEvents,position}=styleOf(el);const named=/placeholder/i.test(el.getAttribute("class")??"")||
aria(el,"aria-hidden")==="true";const editor=el.parentElement?.closest("[contenteditable]:not([contenteditable=false])");if(!editor||pointerEvents!=="none"&&!(named&&
position==="absolute"))return false;return named||position==="absolute"||bare(editor.textContent)===bare(el.textContent)}var bare=text=>(text??"").replace(/[\s\u200b\ufeff]/g,
"");var placeholderIn=editor=>editor.querySelectorAll(CANDIDATES).values().take(MAX_CANDIDATES).find(isPlaceholder);function promptOf(editor,empty){let text=aria(
editor,"aria-placeholder")||(placeholderIn(editor)?.textContent??"");let el=editor;for(let depth=0;!text&&empty&&el&&depth<MAX_DEPTH;depth++,el=el.firstElementChild)
text=generated(el,"::before")||generated(el,"::after");return text}var MIN_GAP_HEIGHT=200;var NOT_TEXT=".cm-placeholder,.cm-widgetBuffer,.CodeMirror-placeholder,.ace_placeholder,[class*=ghost-text]";function textWithin2(elements,notePlace){
let text="";let inLine2=false;let owedBreak;const add=(more,node,offset)=>{if(owedBreak)notePlace?.(...owedBreak);text+=owedBreak?`
${more}`:more;if(notePlace)for(let i=0;i<more.length;i++)notePlace(node,offset+i);owedBreak=void 0;inLine2=true};const endLine=(node,offset)=>{if(inLine2)owedBreak=
[node,offset];inLine2=false};const walk=el=>{const{display,whiteSpaceCollapse}=styleOf(el);if(display==="none"||el.matches(NOT_TEXT)||isPlaceholder(el))return;if(el.
hasAttribute("cm-text"))return add(el.getAttribute("cm-text")??"",el,0);const block=!/^(inline|contents|ruby)/.test(display);if(el.matches(".ace_line"))add("",el,
0);el.childNodes.forEach((node,i)=>{if(node instanceof HTMLBRElement){add("",el,i);endLine(el,i)}else if(node instanceof Element){if(!/^(inline|contents|ruby|none)/.
test(styleOf(node).display))endLine(el,i);walk(node)}else if(node instanceof Text){const collapses=whiteSpaceCollapse==="collapse";for(const{0:run,index:index2}of node.
data.matchAll(collapses?/[ \t\n]+|[^ \t\n\u200b\ufeff]+/g:/[^\u200b\ufeff]+/g)){if(!collapses||!/^[ \t\n]/.test(run))add(run,node,index2);else if(inLine2&&!text.
endsWith(" "))add(" ",node,index2)}}});if(block)endLine(el,el.childNodes.length)};elements.forEach(walk);return text.replaceAll("\xA0"," ")}function hasGap(el){
if(el.querySelector(".cm-gap,.cm-foldPlaceholder"))return true;const blanks=el.querySelectorAll(":scope > div[contenteditable=false]:empty");return[...blanks].some(
blank=>blank.clientHeight>=MIN_GAP_HEIGHT)}function drawnLines({box,input,lines,kind}){const overflows2=[box,...lines].some(el=>el.scrollHeight>box.clientHeight+
2);return{text:textWithin2(lines),partial:box===input?hasGap(box):kind==="library"||overflows2}}function monacoLines({box,input,lines:[layer]},copy){const topOf=el=>parseFloat(
el.style.top);const rows=[...layer?.children??[]].sort((a,b)=>topOf(a)-topOf(b));const readOnly=input.ariaAutoComplete==="none";if(!rows.length)return{text:"",partial:true,
readOnly};const drawn=rows.map(row=>textWithin2([row]).replaceAll("\xB7\u200C"," ")).join("\n");const text=copy?withKnownTabs(drawn,copy.text):drawn;const[frame,
first,last2,all]=[box,rows[0],rows[rows.length-1],layer].map(el=>el.getBoundingClientRect());const hasStart=topOf(rows[0])<first.height||all.top>=frame.top;const hasEnd=last2.
bottom<frame.bottom-1||all.bottom-last2.bottom<last2.height;if(!hasStart||!hasEnd||box.querySelector(".inline-folded,.mtkoverflow"))return{text,partial:true,readOnly};
if(copy&&drawsAs(copy.text,drawn))copy.drawn??=drawn;if(copy?.drawn===drawn)return{text:copy.text,partial:false,readOnly};const numbers=box.querySelectorAll(".m\
argin-view-overlays .line-numbers").length;return{text,partial:numbers>0&&numbers<rows.length,readOnly}}function withKnownTabs(drawn,earlier2){const lines=drawn.
split("\n");const tabbed=earlier2.split("\n").filter(line=>line.startsWith("	"));const readings3=[4,2,8].map(width=>{const exact=new Map(tabbed.map(line=>[line.
replace(/^\t+/,tabs=>" ".repeat(width*tabs.length)),line]));return{found:lines.filter(line=>exact.has(line)).length,lines:lines.map(line=>exact.get(line)??line)}});
return readings3.reduce((best,next)=>next.found>best.found?next:best).lines.join("\n")}function drawsAs(text,drawn){let at=0;for(const char of text){if(char==="\
	"&&drawn[at]===" "){while(drawn[at]===" ")at++;continue}if(char!=="\n"&&drawn[at]==="\n")for(at++;drawn[at]===" "&&char!==" ";)at++;if(drawn.startsWith(char,at))
at+=char.length;else if(char!==" "&&char!=="	"||drawn[at-1]!==" ")return false}return at===drawn.length}var MAX_DEPTH2=8;var MAX_RUN=100;var EDITORS="iframe,[contenteditable]:not([contenteditable=false]),.CodeMirror,.ace_editor,.monaco-editor";var isHiddenTextarea=el=>el?.
localName==="textarea"&&(!el.checkVisibility({visibilityProperty:true,opacityProperty:true})||el.clientHeight<=1);var holdsEditor=el=>Boolean(el&&(el.matches(EDITORS)||
el.querySelector(EDITORS)));function neighbour(el,side){let next=el[side];while(next?.matches("script,style,link,template,input[type=hidden]"))next=next[side];return next}
function followsItsTextarea(box){let editor=box;for(let pairs=0;editor&&pairs<MAX_RUN;pairs++){const before=neighbour(editor,"previousElementSibling");if(!isHiddenTextarea(
before))return false;editor=neighbour(before,"previousElementSibling");if(!holdsEditor(editor))break}return true}function wordsOfLabel(label,textarea){if(!label.
contains(textarea))return label.innerText;const before=label.ownerDocument.createRange();before.setStart(label,0);before.setEndBefore(textarea);return before.toString()}
function labelOf(textarea){const referenced2=(textarea.ariaLabelledByElements??[]).map(source=>source.textContent).join(" ");return tidy(referenced2)||tidy(textarea.
ariaLabel??"")||tidy([...textarea.labels].map(label=>wordsOfLabel(label,textarea)).join(" "))}function replacedLabel(editor){noteSource(LAYOUT);const start3=editor===
document.body?frameElement:editor;for(let box=start3,depth=0;box&&depth<=MAX_DEPTH2&&!/^(body|form|main|td|li)$/.test(box.localName);box=box.parentElement,depth++){
const textarea=neighbour(box,followsItsTextarea(box)?"previousElementSibling":"nextElementSibling");const label=isHiddenTextarea(textarea)?labelOf(textarea):"";
if(!label)continue;const others=[...box.querySelectorAll(EDITORS)].filter(el=>!start3?.contains(el)&&!el.contains(start3)&&el.clientHeight>1);return others.length?
"":label}return""}var MAX_WHOLE_CHARS=4e3;var MAX_INPUT_WIDTH=8;var LIBRARIES=[{input:".monaco-editor :is(.native-edit-context,textarea.inputarea)",root:".monaco-editor",lines:".\
view-lines",drawing:".view-lines,.margin,.minimap,.view-overlays,.cursors-layer,.sticky-widget,.scrollbar,.decorationsOverviewRuler,.ime-text-area"},{input:".cm\
-editor .cm-content",root:".cm-editor",lines:".cm-content",drawing:".cm-gutters,.cm-layer,.cm-announced,.cm-content>*"},{input:".CodeMirror>div>textarea,.CodeMi\
rror-code[contenteditable]",root:".CodeMirror",lines:".CodeMirror-line",drawing:".CodeMirror-scroll,.CodeMirror-vscrollbar,.CodeMirror-hscrollbar"},{input:".ace\
_editor>.ace_text-input",root:".ace_editor",lines:".ace_text-layer",drawing:".ace_editor>:not(.ace_search)"}];var INPUTS2="textarea,[aria-multiline=true],.nativ\
e-edit-context,.cm-content,.CodeMirror-code[contenteditable]";var OTHER_CONTROLS="a[href],button,input,select,textarea,iframe,[role=button],[role=textbox]";function editorWith(input){
const library=LIBRARIES.find(one=>input.matches(one.input));if(!library)return unknownEditorWith(input);const root=input.closest(library.root);const own=selector=>[
...root.querySelectorAll(selector)].filter(el=>el.closest(library.root)===root);const box=input.matches(".cm-content")?input:root;const drawing2=[...own(library.
drawing),...box===input?[]:[input]];return{box,input,drawing:drawing2,lines:own(library.lines),kind:library===LIBRARIES[0]?"monaco":"library"}}function unknownEditorWith(input){
if(input.closest(".xterm,.monaco-editor,[role=combobox],[role=searchbox]"))return void 0;if(input.offsetWidth>MAX_INPUT_WIDTH+6||input.clientWidth>MAX_INPUT_WIDTH||
!input.checkVisibility())return void 0;const box=[input.parentElement,input.parentElement?.parentElement].find(el=>el&&el.offsetWidth>=40&&el.offsetHeight>=16);
if(!box||box.childElementCount<2||box.matches("body,html,form,main,label")||box.querySelectorAll(OTHER_CONTROLS).length>1)return void 0;const lines=[...box.children].
filter(el=>!el.contains(input));return{box,input,drawing:[...box.children],lines,kind:"unknown"}}var index={roots:void 0,boxes:new Map,drawings:new Set};function currentIndex(){
if(index.roots===facts.roots)return index;const all=trackedMatches(INPUTS2).flatMap(input=>editorWith(input)??[]);index={roots:facts.roots,boxes:new Map(all.map(
editor=>[editor.box,editor])),drawings:new Set(all.flatMap(editor=>editor.drawing))};return index}var editorOf=el=>currentIndex().boxes.get(el);var isEditorDrawing=el=>currentIndex().
drawings.has(el);function editorAround(el){return[...currentIndex().boxes.values()].find(({box,drawing:drawing2})=>box===el||drawing2.some(part=>part.contains(el)))}
function nameOfEditor({box,input}){const own=nameOf(input,"textbox")[0].replace(/(, )?Cursor at row \d+$/,"");const before=box.previousElementSibling;const hidden=before instanceof
HTMLTextAreaElement&&!before.checkVisibility()?before:void 0;return[replacedLabel(box)||own||(hidden?nameOf(hidden,"textbox")[0]:""),false]}var probeKey2="";var answer;
function connectEditors(key){probeKey2=key;performance.addEventListener(`${key}model`,event=>answer={...JSON.parse(event.detail),partial:false},{signal:lifetime.
signal})}function modelContent({box}){answer=void 0;performance.dispatchEvent(new FocusEvent(`${probeKey2}editor`,{relatedTarget:box}));return answer}function editModel(editor,edit){
return Boolean(modelContent(editor))&&performance.dispatchEvent(new CustomEvent(`${probeKey2}edit`,{detail:JSON.stringify(edit)}))}var lastCopied=new WeakMap;function shownContent(editor){
const model=modelContent(editor);if(model&&model.text.length<=MAX_WHOLE_CHARS)return model;if(editor.kind==="monaco")return monacoLines(editor,lastCopied.get(editor.
box));const drawn=drawnLines(editor);return model?{...model,text:drawn.text,partial:drawn.text!==model.text}:drawn}var captured=new Map;var capturedContent=editor=>captured.
get(editor.box)??shownContent(editor);function changedEditors(){const before=captured;captured=new Map([...currentIndex().boxes].map(([box,editor])=>[box,shownContent(
editor)]));const boxes=new Set([...before.keys(),...captured.keys()]);return[...boxes].filter(box=>JSON.stringify(before.get(box))!==JSON.stringify(captured.get(
box)))}var MAX_NODES=16;var MAX_TITLE=80;var MAX_REMEMBERED2=500;var MAX_SYMBOL_CHARS=12;var MIN_DOT=4;var MAX_DOT=20;var MAX_PICTURE=32;var DOT_TAGS=/^(span|div|i|b|em)$/;
var DOT_GLYPH=/^[●•⬤◉⏺■◼▪]$/u;var SPEAKS_FOR_ITSELF="a[href],button,input,select,textarea,label,iframe,canvas,video,progress,meter,[tabindex],[d\
raggable=true],[role]:not([role=img],[role=presentation],[role=none])";var FURNITURE=/chevron|caret|angle|grip|drag|handle|arrow.?(right|forward)|ellipsis|dots|three-lines|\bbars\b|more|spacer|blank|skeleton|placeholder/i;
var isSymbol=text=>text.length<=MAX_SYMBOL_CHARS&&/\S/.test(text)&&!/[\p{L}\p{N}]/u.test(text);var isPictograph=text=>isSymbol(text)&&/[\p{So}•]/u.test(text);
var colourWord=colour=>colourName(colour).split(" ")[0];function isDot(el){if(el.hasChildNodes()||!DOT_TAGS.test(el.localName)||styleOf(el).borderTopLeftRadius===
"0px")return false;const{width,height}=el.getBoundingClientRect();return width>=MIN_DOT&&width<=MAX_DOT&&Math.abs(width-height)<2}var colourOfDot=dot=>colourWord(
styleOf(dot).backgroundColor);function drawingsIn(cell){if(!cell.firstElementChild)return isPictograph((cell.textContent??"").trim())?[cell]:[];if(startsWithWords(
cell))return[];const drawings=[];let nodes=0;const add=el=>{if(el.hasAttributes()&&(el.hasChildNodes()||el.hasAttribute("title")||el.clientWidth<=MAX_PICTURE))drawings.
push(el);return true};const gather=el=>{if(el!==cell&&(el.matches(SPEAKS_FOR_ITSELF)||facts.listening.has(el)))return false;if(el instanceof SVGElement)return!el.
querySelector("text")&&add(el);if(!el.firstElementChild)return!hasWords(el)&&add(el);if(el.childElementCount>MAX_NODES)return false;return flatChildren(el).every(
node=>node instanceof Element?++nodes<=MAX_NODES&&gather(node):!(node instanceof Text&&node.data.trim()))};return gather(cell)?drawings:[]}function startsWithWords(cell){
let leaf=cell;for(let depth=0;leaf.firstElementChild&&depth<MAX_NODES;depth++)leaf=leaf.firstElementChild;return leaf instanceof HTMLElement&&leaf.hasChildNodes()&&
hasWords(leaf)}function hasWords(leaf){if(!leaf.hasChildNodes())return false;const text=tidy((leaf.textContent??"").slice(0,MAX_TITLE));return text!==""&&!isPictograph(
text)&&!(aria(leaf,"aria-hidden")==="true"&&isIconFont(styleOf(leaf).fontFamily))}function titleAround(drawing2,cell){for(let el=drawing2;el;el=el===cell?null:el.
parentElement){const title=tooltipOf(el)||(el===cell?"":aria(el,"aria-label"));if(title)return tidy(title)}return tidy(drawing2.querySelector("title")?.textContent??
"")}function isNamedPicture(el){if(el.closest("[aria-hidden=true]"))return false;return el.matches('img[alt]:not([alt=""]),img[title]:not([alt]),svg[aria-label]\
,svg:has(>title),[role=img]:is([aria-label],[title])')||Boolean(el.closest("[role=img][aria-label]"))}function drawnAs(el,cell){const style=styleOf(el);const text=tidy(
el.textContent??"");if(DOT_GLYPH.test(text))return`${colourWord(style.color)} dot`.trim();if(isSymbol(text)||generated(el,"::before")||generated(el,"::after"))return"";
const{width,height}=el.getBoundingClientRect();if(Math.max(width,height)>MAX_PICTURE)return"";if(el instanceof HTMLElement&&!text&&isFilled(style)&&style.maskImage===
"none"&&style.backgroundImage==="none"&&Math.min(width,height)>=MIN_DOT){return`${colourOfDot(el)} ${isDot(el)?"dot":"square"}`.trim()}const parts2=[el,el.querySelector(
"use"),el.parentElement===cell?null:el.parentElement];const word=parts2.map(part=>part&&iconOf(part)).find(Boolean)||(el instanceof SVGSVGElement?shapeOf(el):"");
if(!word||FURNITURE.test(word))return"";const colour=colourWord(inkOf(el));const setOff=!/^(|black|white|grey)$/.test(colour)&&colour!==colourWord(styleOf(cell.
parentElement??cell).color);return setOff?`${colour} ${word}`:word}function inkOf(el){const style=styleOf(el.querySelector("path,circle,rect,polygon")??el);if(el instanceof
SVGElement)return style.fill==="none"?style.stroke:style.fill;return style.maskImage==="none"?style.color:style.backgroundColor}function styleOfDrawings(drawings){
let all="";for(const el of drawings){const style=styleOf(el);const paint=el instanceof SVGElement?inkOf(el):`${style.color} ${style.backgroundColor} ${style.backgroundImage}\
 ${style.maskImage}`;all+=`${el.checkVisibility({visibilityProperty:true,opacityProperty:true})} ${paint};`}return all}var known2=new Map;function wordsFor(drawings,cell,style=styleOfDrawings(
drawings)){if(!drawings.length)return"";const key=`${style} ${tooltipOf(cell)} ${cell.innerHTML}`;if(known2.size>MAX_REMEMBERED2)known2.clear();const words2=known2.
get(key)??findWords(drawings,cell);known2.set(key,words2);return words2}function untoldDrawings(drawings,cell){const isShown2=el=>el.checkVisibility({visibilityProperty:true,
opacityProperty:true})&&(styleOf(el).cursor!=="pointer"||styleOf(cell).cursor==="pointer");return drawings.filter(el=>isShown2(el)&&!isNamedPicture(el))}var titlesOf=(drawings,cell)=>[
...new Set(drawings.map(el=>titleAround(el,cell)).filter(Boolean))];function wholeTitlesOf(drawings,cell){const isCut2=titlesOf(drawings,cell).some(title=>title.
length>MAX_TITLE);return isCut2?titlesOf(untoldDrawings(drawings,cell),cell).join(", "):""}function findWords(drawings,cell){const shown=untoldDrawings(drawings,
cell);const titles=titlesOf(shown,cell);if(titles.length)return titles.map(title=>title.slice(0,MAX_TITLE)).join(", ");const alike=Map.groupBy(shown.map(el=>drawnAs(
el,cell)).filter(Boolean),word=>word);return[...alike].map(([word,all])=>all.length>1?`${word} \xD7${all.length}`:word).join(", ")}function titleOfSymbol(el){const inner=el.
childElementCount===1?el.firstElementChild:null;const title=tidy(tooltipOf(el)||(inner?tooltipOf(inner):""));return title&&!isSymbol(title)&&isSymbol(tidy(el.textContent??
""))?title.slice(0,MAX_TITLE):""}var FLAG={head:1<<24,skeleton:1<<25,guessedIndex:1<<26,readerOnly:1<<27};var TABLE=/^(table|grid|treegrid)$/;var CELL=/^(cell|gridcell|columnheader|rowheader)$/;
var ITEM=/^(listitem|article|option)$/;var DATA_INDEXES=["data-rowindex","data-row-index","row-index","data-item-index","data-index"];var SKELETONS=["skeleton",
"shimmer","placeholder","pulse","loading"].map(word=>`[class*=${word} i]`).join();var MAX_COLUMN_SPAN=1e3;var[MIN_DRAWN,MAX_DRAWN]=[3,300];var MAX_WRAPPERS2=6;var PICTURES="\
img,svg,canvas,video,iframe";var NO_FACTS={flags:0,states:[]};var readsRows=false;function startReadingRows(){const starts=!readsRows;readsRows=true;return starts}
function countIn(text){const count=parseInt(text,10);return count>0&&count<2**31-1?count:0}function dataIndexOf(el,role){if(role&&role!=="row"&&!ITEM.test(role))
return 0;const text=el.hasAttributes()&&DATA_INDEXES.values().map(name=>el.getAttribute(name)).find(Boolean);return text&&/^\d{1,9}$/.test(text)?Number(text)+1:
0}function ariaIndexOf(el,role){const attribute=role==="row"?"aria-rowindex":CELL.test(role)?"aria-colindex":ITEM.test(role)?"aria-posinset":"";return attribute?
countIn(aria(el,attribute)):0}function columnSpanOf(el,role){if(TABLE.test(role))return countIn(aria(el,"aria-colcount"));if(!CELL.test(role))return 0;return Math.
min(el instanceof HTMLTableCellElement&&el.colSpan>1?el.colSpan:countIn(aria(el,"aria-colspan")),MAX_COLUMN_SPAN)}function setSizeOf(el,role,scrolls2){const stated=TABLE.
test(role)?aria(el,"aria-rowcount"):ITEM.test(role)?aria(el,"aria-setsize"):"";return countIn(stated)||(stated==="-1"||scrolls2&&hasUndrawnRows(el)?-1:0)}function listFacts(el,role,look,scrolls2){
if(!role&&!scrolls2&&!(look&PLACED)&&el.localName!=="thead"&&!readsRows)return NO_FACTS;const[columns,size]=[columnSpanOf(el,role),setSizeOf(el,role,scrolls2)];
const states=[];if(columns>1)states.push("colspan",String(columns));if(size)states.push("setsize",String(size));let flags=el.localName==="thead"?FLAG.head:0;if(look&
PLACED&&isForScreenReaders(el))flags|=FLAG.readerOnly;if(!readsRows)return{flags,states};const stated=ariaIndexOf(el,role);const guessed=stated?0:dataIndexOf(el,
role);if(stated||guessed)states.push("index",String(stated||guessed));if(guessed&&!(look&PLACED))flags|=FLAG.guessedIndex;if(standsIn(el,role))flags|=FLAG.skeleton;
return{flags,states}}function hasRowFacts(el,role){return readsRows&&(ariaIndexOf(el,role)>0||dataIndexOf(el,role)>0||standsIn(el,role))}function standsIn(el,role){
const mayBeCard=(!role||ITEM.test(role))&&el.previousElementSibling?.localName===el.localName;return(CELL.test(role)||mayBeCard)&&isSkeleton(el)}function isSkeleton(box){
if(!box.firstElementChild||holdsText(box)||box.querySelector(`${PICTURES},input,button,a[href]`))return false;return[...box.querySelectorAll(SKELETONS)].some(bar=>{
const style=styleOf(bar);const isPainted=isFilled(style)||style.backgroundImage!=="none"||style.animationName!=="none";return isPainted&&(/skeleton|shimmer/i.test(
bar.getAttribute("class")??"")||bar.clientWidth>2*bar.clientHeight)&&bar.checkVisibility()})}function isForScreenReaders(el){const{clip:clip2,clipPath,width,height,
overflowX}=styleOf(el);const isCutAway=/^rect\(([01]px,? ?){4}\)$/.test(clip2)||clipPath==="inset(50%)"||overflowX==="hidden"&&parseFloat(width)<=1&&parseFloat(
height)<=1;if(!isCutAway)return false;return![el.previousElementSibling,el.nextElementSibling].some(twin=>twin&&aria(twin,"aria-hidden")==="true"&&wordsIn(twin.
textContent??"").length&&!isIconFont(styleOf(twin).fontFamily))}function hasUndrawnRows(box){const{scrollHeight,clientHeight}=box;const rows=scrollHeight>2*clientHeight?
drawnRows(box):[];if(rows.length<MIN_DRAWN)return false;const tops=rows.map(row=>row.getBoundingClientRect().top);const drawn=Math.max(...rows.map((row,i)=>tops[i]+
row.scrollHeight))-Math.min(...tops);return drawn>=clientHeight/2&&scrollHeight-drawn>Math.max(clientHeight,drawn/2)}function drawnRows(box,depth=0){if(box.childElementCount>
MAX_DRAWN||depth>MAX_WRAPPERS2)return[];const filled3=[...box.children].filter(kid=>kid.localName!=="thead"&&(holdsText(kid)||kid.matches(PICTURES)||kid.querySelector(
PICTURES)));if(filled3.length===1)return drawnRows(filled3[0],depth+1);return filled3.every(kid=>kid.localName===filled3[0].localName)?filled3:[]}var GRIDS=":is([role=grid],[role=treegrid],[role=table]):not(table)";var ROWS2="tr,[role=row]";var CELLS2="td,th,[role=cell],[role=gridcell],[role=columnheader]\
,[role=rowheader]";var MAX_ELEMENTS=3e4;var MAX_TABLES=100;var WIDGET_DEPTH=4;var hasOwnText=el=>flatChildren(el).some(node=>node instanceof Text&&node.data.trim()!==
"");function outermost(el,selector,found=[]){for(const child of flatChildren(el)){if(!(child instanceof Element)||child.matches(GRIDS))continue;if(!child.matches(
selector))outermost(child,selector,found);else if(child.checkVisibility())found.push(child)}return found}var cellsOf=row=>outermost(row,CELLS2);var rowsOf=grid=>grid.
getElementsByTagName("*")[MAX_ELEMENTS]?[]:outermost(grid,ROWS2);var isDeclared=el=>el.matches(GRIDS);function isOnlyHead(table){return table instanceof HTMLTableElement&&
Boolean(table.tHead?.rows.length)&&table.rows.length===table.tHead?.rows.length}function headsGrid(table){const around=isOnlyHead(table)&&table.parentElement?.closest(
`${GRIDS},${ROWS2}`);return Boolean(around&&isDeclared(around))}function widgetOf(table){const near=lineage(table).slice(0,WIDGET_DEPTH+1);const piece=isOnlyHead(
table)?0:near.findIndex(isPlaced);const around=piece<0?[]:near.slice(piece+1);return around.find(el=>el!==document.body&&el!==document.documentElement&&[...el.querySelectorAll(
"table")].some(other=>!near[piece].contains(other)))}function findGrids(){const tables=trackedMatches("table");const plain=tables.length<2||tables.length>MAX_TABLES?
[]:tables.filter(table=>!table.closest(GRIDS));const widgets=[...new Set(plain.flatMap(table=>widgetOf(table)??[]))];const outer=widgets.filter(el=>!widgets.some(
other=>other!==el&&other.contains(el)));return[...trackedMatches(GRIDS),...outer]}var POPUP_DEPTH=4;var DAYS_OF_WEEK=7;function branchesAbove(item){const above=lineage(item).slice(1);const within=above.slice(0,Math.max(0,above.findIndex(el=>aria(
el,"role")==="tree")));const groups=within.filter(el=>aria(el,"role")==="group"&&el.previousElementSibling);const items=within.filter(el=>aria(el,"role")==="tre\
eitem");return Math.max(groups.length,items.length)||(item.querySelector(":scope > [class*=indent]")?.childElementCount??0)}function treeLevelOf(el,role){if(role!==
"treeitem"&&role!=="row")return"";const stated=parseInt(aria(el,"aria-level"),10);const level=stated>=0?stated:1+(role==="row"?0:branchesAbove(el));return level===
1?"":String(level)}var isWeek=cells=>cells.length>=DAYS_OF_WEEK&&cells.every(cell=>/^\s*\d{0,2}\s*$/.test(cell.textContent??""));function isPickable(el,role){if(role===
"gridcell")return el.hasAttribute("aria-selected")&&!el.querySelector("a[href],button,input,[role=button]");const grid=role==="row"?el.closest("[role=grid],[rol\
e=treegrid]"):null;if(!grid||el.querySelector("th:not([scope=row]),[role=columnheader],[role=gridcell]:is([tabindex],[aria-selected]),td:is([tabindex],[aria-sel\
ected])"))return false;if(el.hasAttribute("tabindex")||el.hasAttribute("aria-expanded"))return true;const popsUp=facts.listening.has(grid)||lineage(grid).slice(
0,POPUP_DEPTH).some(isPlaced);return popsUp&&!el.querySelector("a[href],button,input,select")&&!isWeek(cellsOf(el))}var TAGS="b code dd div dt em i li p path small span strong td time tr u".split(" ");var NUMBER_OF_TAG=new Map(TAGS.map((tag,i)=>[tag,i]));var CELL2=TAGS.indexOf(
"td");var SILENT_ATTRIBUTE=/^(class|id|style|colspan|lang|dir|datetime|d|fill|data-.*)$/;var TELLING_LOOK=FADED|OVERFLOWS|PARKED|PLACED|SHUT|TRACK;var TELLING_CONTEXT=IN_DELEGATE|
IN_FADED|IN_PARKED|IN_SERVED_DRAWING|IN_SHUT|UNDER_DIV_LIST|UNDER_LISTENER|UNDER_TRACK;function plainKey(el,look,context){const tag=NUMBER_OF_TAG.get(el.localName);
if(tag===void 0||look&TELLING_LOOK||context&TELLING_CONTEXT||facts.listening.has(el))return void 0;if(el.hasAttributes()&&!el.getAttributeNames().every(name=>SILENT_ATTRIBUTE.
test(name)))return void 0;if(el.editContext||editorOf(el)||messageKind(el)||isDropdownFrame(el,look))return void 0;if(tag===CELL2&&el.colSpan>1||hasRowFacts(el,
tag===CELL2?"cell":""))return void 0;if(tag===CELL2?drawingsIn(el).length>0:!(context&IN_DRAWN_CELL)&&isDot(el))return void 0;return(context*LOOKS+look)*TAGS.length+
tag}var TELLING_ATTRIBUTE=/^(name|value|form.+|on.+|data-(?!v-|test).+|hx-.+)$/;var MAX_PURPOSE=2e3;var formNumbers=new WeakMap;var lastForm=0;var formSentBy=el=>(el instanceof
HTMLButtonElement||el instanceof HTMLInputElement)&&el.type==="submit"?el.form:null;function purposeOf(el,role){const purpose=role==="button"?submission(el):role===
"tab"||role==="link"?destination(el,role):"";return purpose.length<=MAX_PURPOSE?purpose:""}function submission(el){const form=formSentBy(el);if(!form||facts.listening.
has(el))return"";if(!formNumbers.has(form))formNumbers.set(form,++lastForm);const telling=[...el.attributes].filter(({name})=>TELLING_ATTRIBUTE.test(name)).map(
({name,value})=>`${name}=${value}`);return JSON.stringify([formNumbers.get(form),...telling.sort()])}function destination(el,role){const href=(el.getAttribute("\
href")??"").trim();if(href&&!/^(#!?$|javascript:)/i.test(href))return role==="tab"?href:"";const panel=aria(el,"aria-controls");if(!panel||role==="link"&&el.hasAttribute(
"onclick"))return"";const sharesPanel=(el.closest("[role=tablist]")??el.parentElement)?.querySelectorAll(`[aria-controls="${CSS.escape(panel)}"]`)[1];return sharesPanel?
"":`#${panel}`}var SEARCH=/search|filter/i;var namings=new WeakMap;var spacedWords=text=>wordsIn(text).map(word=>` ${word} `).join("");var timesIn=(name,query)=>spacedWords(query)?
spacedWords(name).split(spacedWords(query)).length-1:0;function withoutEcho(given,query,before){if(given===before?.given)return before.kept;if(!query)return given;
if(before)return given===query||timesIn(given,query)>timesIn(before.kept,query)?before.kept:given;if(given===query)return"Search";const[,label,rest]=given.match(
/^(.+?)(?:[:,]| [-–—]) (.+)$/)??[];return rest&&spacedWords(rest)===spacedWords(query)?label:given}function isSearchBox(el,role,name){if(role!=="textbox"&&role!==
"combobox")return role==="searchbox";const form=el.closest("form");const marks=[name,el.getAttribute("name"),el.getAttribute("id"),el.getAttribute("class"),form&&
attributeOf(form,"class")];return SEARCH.test(marks.join(" "))||Boolean(el.closest("search,[role=search i]"))}function steadyName(el,role,given,value){const before=namings.
get(el);if(!before&&!isSearchBox(el,role,given))return given;const kept=withoutEcho(given,value.replace(/\s+/g," ").trim(),before);namings.set(el,{given,kept});
return kept}var CHECKABLE=words("checkbox radio switch menuitemcheckbox menuitemradio option treeitem");var SELECTABLE=words("option tab treeitem row gridcell");var RANGES=words(
"slider spinbutton progressbar meter");var PICKED_TYPES=words("date time datetime-local month week color range");var MAX_URL=2e3;var MAX_ROW_SPAN=65534;var isField=el=>el instanceof
HTMLInputElement||el instanceof HTMLTextAreaElement||el instanceof HTMLSelectElement;function statesOf(el,role,name,inDisabled){const states=[];const add=(key,value)=>{
if(value&&value!=="false"&&value!=="undefined")states.push(key,value===true||value==="true"?"":value)};const flag=key=>!/^(|false|undefined)$/.test(aria(el,`ari\
a-${key}`));const input=el instanceof HTMLInputElement?el:void 0;const field2=isField(el)?el:void 0;const control=CONTROLS.has(role)||Boolean(field2);if(input?.
type==="checkbox"||input?.type==="radio")add("checked",input.type==="checkbox"&&input.indeterminate?"mixed":input.checked);else if(CHECKABLE.has(role))add("chec\
ked",/radio|switch/.test(role)?aria(el,"aria-checked")==="true":aria(el,"aria-checked"));add("disabled",control&&(inDisabled||el.matches(":disabled"))||flag("di\
sabled"));add("expanded",el.localName==="summary"?Boolean(el.parentElement?.hasAttribute("open")):flag("expanded"));if(!/^(combobox|textbox|searchbox)$/.test(role))
add("collapsed",el.localName==="summary"?!el.parentElement?.hasAttribute("open"):aria(el,"aria-expanded")==="false");add("busy",aria(el,"aria-busy")==="true");if(role===
"heading")add("level",aria(el,"aria-level")||(el.localName.match(/^h(\d)$/)?.[1]??"2"));add("level",treeLevelOf(el,role));if(role==="button")add("pressed",aria(
el,"aria-pressed"));if(SELECTABLE.has(role))add("selected",flag("selected"));add("current",flag("current"));if(role==="columnheader")add("sort",aria(el,"aria-so\
rt").replace("none",""));if(role==="link")add("url",linkTarget(el));if(!control)return states;const invalid=field2?.willValidate&&!field2.validity.valid&&(!field2.
validity.valueMissing||field2.matches(":user-invalid"));add("invalid",Boolean(invalid)||flag("invalid"));add("required",Boolean(field2?.required)||flag("require\
d"));const editor=editorOf(el);const content=editor&&capturedContent(editor);add("readonly",Boolean(field2?.readOnly||content?.readOnly)||flag("readonly"));add(
"partial",content?content.partial:role==="textbox"&&!field2&&hasGap(el));if(input&&(input.type==="file"||PICKED_TYPES.has(input.type)&&input.type!=="range"))add(
"type",input.type);if(role==="slider"){add("min",input?input.min||"0":aria(el,"aria-valuemin"));add("max",input?input.max||"100":aria(el,"aria-valuemax"))}const placeholder=tidy(
field2?field2.placeholder??"":isEditor(el)&&!editor?promptOf(el,!valueOf(el,role)):"");if(placeholder!==name)add("placeholder",placeholder);if(el instanceof HTMLSelectElement&&
(el.length>1||el.selectedIndex<0))add("options",[...el.options].filter(o=>!o.hidden).map(optionText).join(" | "));return states}function rowSpanOf(el,role){const isNative=el instanceof
HTMLTableCellElement;if(!isNative&&!/(cell|header)$/.test(role))return 1;const rows=isNative&&el.hasAttribute("rowspan")?el.rowSpan:parseInt(aria(el,"aria-rowsp\
an"),10);return rows===0?MAX_ROW_SPAN:Math.min(rows||1,MAX_ROW_SPAN)}var optionText=option=>tidy(option.label)+(option.disabled?" (disabled)":"");function linkTarget(el){
let href=(el.getAttribute("href")??el.getAttribute("xlink:href")??"").trim();if(href==="#"||/^javascript:/i.test(href))return"";if(href.startsWith(`${location.origin}\
/`)&&href[location.origin.length+1]!=="/")href=href.slice(location.origin.length);const limit=/^(data|blob):/i.test(href)?24:MAX_URL;return href.length>limit?`${href.
slice(0,limit)}\u2026`:href}function valueOf(el,role){const editor=editorOf(el);if(editor)return maskCards(capturedContent(editor).text);if(el instanceof HTMLSelectElement)
return[...el.selectedOptions].map(option=>tidy(option.label)).join(" | ");if(el instanceof HTMLTextAreaElement)return shownValue(el);if(el instanceof HTMLInputElement){
if(el.type==="file")return[...el.files??[]].map(file=>file.name).join(" | ");return/^(checkbox|radio|button|submit|reset|image)$/.test(el.type)?"":shownValue(el)}
if(el instanceof HTMLProgressElement||el instanceof HTMLMeterElement)return el.matches(":indeterminate")?"":`${el.value} of ${el.max}`;if(RANGES.has(role))return aria(
el,"aria-valuetext")||aria(el,"aria-valuenow");if(el instanceof HTMLElement&&(role==="textbox"||role==="searchbox"||role==="combobox"&&isEditor(el))){const{editContext}=el;
if(editContext&&(el instanceof HTMLCanvasElement||!el.hasChildNodes()))return maskCards(editContext.text);if(styleOf(el).whiteSpaceCollapse!=="collapse"||placeholderIn(
el))return maskCards(textWithin2([el]).trimEnd());return maskCards(el.innerText.replace(/\u00a0/g," ").replace(/[\u200b\ufeff]/g,"").replace(/\n{2,}/g,"\n").trim())}
return""}function liveState(el){if(el instanceof HTMLLabelElement)return el.control instanceof HTMLInputElement?liveState(el.control):"";if(el instanceof HTMLSelectElement)
return`${[...el.selectedOptions].map(option=>option.index)}${el.validity.valid||`!${el.matches(":user-invalid")}`}`;if(!isField(el))return el instanceof HTMLCanvasElement&&
isEditor(el)?`'${valueOf(el,"textbox")}`:"";const{value,checked:checked2,indeterminate,validity,files}=el;return`${checked2}${indeterminate}${validity.valid||`!${el.
matches(":user-invalid")}`}${files?.length}${value}`}var MAX_TEXT=200;var MAX_CHILDREN=3;var MAX_LEVELS=4;var MAX_ARRIVALS=4;var MAX_GAP2=32;var CONTROLS3='a[href],button,input,select,textarea,[role=button],[role=\
link],[role^=menuitem],[role=option],[tabindex]:not([tabindex^="-"])';var arrivals=[];var verdicts=new WeakMap;function listenForArrivals(signal){const options={
capture:true,passive:true,signal};const arrive=event=>{const path2=event.composedPath().slice(0,MAX_LEVELS).filter(node=>node instanceof Element&&!(node instanceof
HTMLFormElement));arrivals=[{path:path2,pressed:event.type==="focusin"},...arrivals.slice(0,MAX_ARRIVALS-1)]};for(const type of["pointerover","focusin"])addEventListener(
type,arrive,options);addEventListener("pointerdown",()=>arrivals.forEach(arrival=>Object.assign(arrival,{pressed:true})),options)}function isEcho(box,role){if(role&&
role!=="tooltip"||box.childElementCount>MAX_CHILDREN||box.querySelector(CONTROLS3))return false;const raw=box.textContent??"";const text=raw.length>4*MAX_TEXT?"":
tidy(raw);if(!text||text.length>MAX_TEXT)return false;const marked=role==="tooltip"||/tooltip|tippy/i.test(box.getAttribute("class")??"")||Boolean(box.querySelector(
"[role=tooltip]"));const known3=verdicts.get(box);if(known3?.text===text&&(known3.isEcho||!marked))return known3.isEcho;const found=arrivals.some(({path:path2,pressed})=>path2.
some(el=>isNamed2(el,text)&&!el.contains(box)&&!box.contains(el)&&(marked||actsAsTooltip(box,el,pressed))));verdicts.set(box,{text,isEcho:found});return found}function isNamed2(el,text){
const own=el.childElementCount<=MAX_CHILDREN?(el.textContent??"").slice(0,4*MAX_TEXT):"";return el.isConnected&&[ariaLabelOf(el),own].map(tidy).filter(Boolean).
concat(tidy(own)||ariaLabelOf(el)?[]:tidy(tooltipOf(el))).includes(text)}function actsAsTooltip(box,control,pressed){const{cursor,pointerEvents}=styleOf(box);if(box.
id&&aria(control,"aria-describedby").split(" ").includes(box.id))return true;if(pointerEvents!=="none"&&(pressed||cursor==="pointer"&&facts.listening.has(box)))
return false;const[a,b]=[box.getBoundingClientRect(),control.getBoundingClientRect()];return Math.max(a.left-b.right,b.left-a.right,a.top-b.bottom,b.top-a.bottom)<=
MAX_GAP2}var FLAG2={inline:1,spaced:2,verbatim:4,control:8,pointer:16,listens:32,scrolls:64,namedByOwnText:128,term:256,bold:512,struck:4096,footer:8192,echo:1<<19,submits:1<<
20};var OWN_CONTROLS=['a[href],button,input,select,[tabindex]:not([tabindex^="-"])',...[...CONTROLS,"gridcell"].map(role=>`[role=${role}]`)].join();var MIN_LIST_ITEMS=3;
var MAX_SHOWN_LABEL=80;var MESSAGE_FLAGS={named:1024,coloured:1024|2048,"":0};var MAX_TEXT2=1e5;var plainDescriptions=new Map;function field(text){if(text.length>
MAX_TEXT2)text=`${text.slice(0,MAX_TEXT2)}\u2026 (${text.length-MAX_TEXT2} more characters are not shown)`;if(!/[\\\t\n\0\ud800-\udfff]/.test(text))return text;
return text.replace(/[\\\t\n\0]/g,c=>({"\\":"\\\\","	":"\\t","\n":"\\n"})[c]??"").toWellFormed()}function standsInFor(el){if(!(el instanceof HTMLLabelElement))return void 0;
const{control}=el;noteSource(el.htmlFor);noteSource(control);if(!(control instanceof HTMLInputElement)||!/^(checkbox|radio|file)$/.test(control.type))return void 0;
return lookOf(styleOf(control))&(GONE|UNSEEN)||!control.checkVisibility()||aria(control,"aria-hidden")==="true"?control:void 0}function describe(el,look,context){
const key=plainKey(el,look,context);const known3=key===void 0?void 0:plainDescriptions.get(key);if(known3)return known3;startNoting();const about=readElement(el,
look,context);const sources2=takeSources();if(about.restless)about.sources=sources2;if(key!==void 0&&(!(look&POINTER)||context&UNDER_POINTER))plainDescriptions.
set(key,about);return about}function readElement(el,look,context){let flags=look&INLINE?FLAG2.inline:look&SPACED||context&UNDER_ROW?FLAG2.spaced:0;if(el.localName===
"br"||el.localName==="text")flags=0;if(look&PRESERVES)flags|=FLAG2.verbatim;const inline=Boolean(flags&(FLAG2.inline|FLAG2.spaced));const mayEscape=Boolean(look&
PLACED&&context&(IN_FADED|IN_SHUT|IN_PARKED));const transparentField=Boolean(look&FADED)&&!(context&IN_FADED)&&isField(el);context=concealedContext(el,look,context);
const slide=Boolean(context&UNDER_TRACK);const away=slide&&isSlideAway(el);if(away)context|=IN_PARKED;if(mayEscape||slide||look&OVERFLOWS)noteSource(LAYOUT);const layout=flags;
const unseen=restless3=>({head:`${layout}				0`,role:"",name:"",inner:innerContext(el,"",look,context),inline,unseen:true,restless:restless3});if(look&UNSEEN||context&
IN_SHUT)return unseen(mayEscape);const proxied=context&IN_TICK_BOX?void 0:standsInFor(el);const editor=editorOf(el);const subject=proxied??el;const role=editor?
"textbox":roleOf(subject,context);const control=CONTROLS.has(role)||isField(el)||role==="canvas"||el instanceof HTMLMediaElement&&el.controls||isDropdown2(el,role,
look);flags|=control?FLAG2.control:clickFlags(el,role,look,context);const tile=look&PLACED&&!(context&(IN_CONTROL|IN_EDITOR|UNDER_POINTER))?tileUnder(el):"";if(tile&&
!control)flags|=FLAG2.listens;if(look&PLACED&&!(context&(IN_CONTROL|IN_EDITOR|IN_FADED))&&!control&&isEcho(el,role))flags=layout|FLAG2.echo;const clickable=Boolean(
flags&(FLAG2.pointer|FLAG2.listens));const faded=Boolean(context&IN_FADED);if(faded){const operable=control||role==="iframe"||clickable&&(!hasText(el)||Boolean(
look&POINTER)&&liesOnRow(el));if(!operable||!(transparentField||styleOf(el).pointerEvents!=="none"||liesOnRow(el)))return unseen(mayEscape||control||clickable);
context&=~IN_FADED}const blank=(clickable||control)&&flatChildren(el).every(node=>node instanceof Text&&!node.data.trim());if(blank&&clickable&&isFlat(el))flags&=
~(FLAG2.pointer|FLAG2.listens);if(look&OVERFLOWS&&!control&&scrolls(el))flags|=FLAG2.scrolls;let[name,fromContent]=editor?nameOfEditor(editor):role||clickable||
flags&FLAG2.scrolls?nameOf(subject,role):["",false];const replaced=role==="textbox"&&!editor&&isEditor(el)?replacedLabel(el):"";if(replaced)name=replaced;const value=role&&
valueOf(subject,role);if(control)name=steadyName(el,role,name,value);if(!name&&role==="menu"&&control)name=shownLabel(el);const ownText=proxied&&tidy(contentText(
el,new Set([proxied]),false,0));if(ownText&&!proxied.hasAttribute("aria-label"))[name,fromContent]=[ownText,true];const textLook=textLookOf(el,look,context);if(fromContent)
name=scripted(name,textLook);if(textLook&STRUCK)flags|=FLAG2.struck;if(look&BOLD)flags|=FLAG2.bold;if(el.localName==="dt"||aria(el,"role")==="term")flags|=FLAG2.
term;if(el.localName==="tfoot")flags|=FLAG2.footer;if(fromContent&&!hasHiddenWords(el))flags|=FLAG2.namedByOwnText;if(!control&&!(context&(IN_CONTROL|IN_EDITOR)))
flags|=MESSAGE_FLAGS[messageKind(el)];flags|=FIELD_FLAGS[fieldKind(el,role,name,look,control||clickable)];const states=role||clickable||el.hasAttribute("aria-cu\
rrent")||el.hasAttribute("aria-busy")?statesOf(subject,role,name,Boolean(context&IN_DISABLED)):[];const rows=rowSpanOf(el,role);if(rows>1)states.push("rowspan",
String(rows));if(!(context&IN_EDITOR)){const inList=listFacts(el,role,look,Boolean(flags&FLAG2.scrolls));flags|=inList.flags;states.push(...inList.states)}if(el.
getAttribute("draggable")==="true")states.push("draggable","");if(context&IN_PARKED&&(control||flags&FLAG2.pointer||away&&hasText(el)))states.push("offscreen","");
const wordless=!name&&(role==="button"||role==="menu"&&control||role==="link"&&!states.includes("url")||Boolean(flags&(FLAG2.pointer|FLAG2.listens)))&&!hasText(
el);const{drawings,iconStyle,icon,dot}=readDrawings(el,role,control||clickable,context);if(icon&&!wordless)states.push("icon",icon);if(dot)states.push("dot",dot);
const hint=(name?"":tile)||(wordless?icon||identityOf(el)||hintOf(el):hintBeside(el,name,control||clickable));if(hint)states.push("hint",hint);const purpose=control?
purposeOf(el,role):"";if(purpose)states.push("purpose",purpose);if(control&&formSentBy(el))flags|=FLAG2.submits;const head=[flags,role,field(name),field(value),
states.length/2,...states.map(field)].join("	");const restless2=Boolean(look&OVERFLOWS)||mayEscape||slide||faded||blank&&clickable||isField(el)||el instanceof HTMLLabelElement||
Boolean(replaced||editor)||el===document.body&&role==="textbox"||Boolean(tile)||role==="textbox"&&el instanceof HTMLCanvasElement||el.hasAttribute("aria-labelle\
dby")||el.localName==="summary"||Boolean(role)&&el.localName.includes("-")||control&&el.hasAttribute("id")&&"labels"in el;const inner=innerContext(el,role,look,
context)|(drawings?IN_DRAWN_CELL:0);return{head,role,name,inner,inline,restless:restless2,drawings,isHinted:wordless,iconStyle:iconStyle??(wordless?iconStyleOf(
el):void 0)}}function readDrawings(el,role,actionable,context){if(!actionable&&!(context&IN_DRAWN_CELL)&&isDot(el))return{drawings:[el],iconStyle:styleOfDrawings(
[el]),dot:colourOfDot(el)};const drawings=role==="cell"||role==="gridcell"?drawingsIn(el):[];if(!drawings.length)return{};const iconStyle=styleOfDrawings(drawings);
return{drawings,iconStyle,icon:wordsFor(drawings,el,iconStyle)}}function hintBeside(el,name,actionable){if(isField(el))return name?"":captionOf(el)||wrapperWord(
el);return actionable&&!/[\p{L}\p{N}]/u.test(name)?titleOfSymbol(el):""}function withheld(el,look,context){if(isEditorDrawing(el))return true;if(context&IN_EDITOR&&
isPlaceholder(el))return true;if(context&IN_TICK_BOX&&isHiddenTickBox(el,look))return true;if(aria(el,"aria-hidden")!=="true")return false;if(context&IN_EDITOR)
return true;if(!(context&IN_DRAWN_CELL)&&isDot(el))return false;if(hasSubstance(el))return!showsAnyway(el,look);return Boolean(context&IN_CONTROL)||!clickFlags(
el,"",look,context)||el.matches("a[href]")||Boolean(el.querySelector("a[href]"))}var isHiddenTickBox=(el,look)=>el.matches("input[type=checkbox],input[type=radi\
o]")&&Boolean(look&(FADED|PLACED));function isFlat(el){noteSource(LAYOUT);const{width,height}=el.getBoundingClientRect();return!height&&!(width&&el instanceof SVGGeometryElement)}
function fieldKind(el,role,name,look,takesClicks2){if(isField(el))return name&&name===tidy(el.getAttribute("placeholder")??"")&&!ariaLabelOf(el)&&!labelsOf(el).
length&&!el.hasAttribute("aria-labelledby")?"placeholder":"";if(isDropdownFrame(el,look))return"dropdown";return takesClicks2?dropdownKind(el,role):""}function shownLabel(el){
const popups=[...el.querySelectorAll("[role^=menuitem],[role=option]"),...[...el.children].filter(child=>lookOf(styleOf(child))&PLACED)];const text=tidy(contentText(
el,new Set(popups),false,0));return text.length<=MAX_SHOWN_LABEL?text:""}function isDropdown2(el,role,look){return(role==="menu"||role==="listbox")&&/^\d/.test(
el.getAttribute("tabindex")??"")&&(facts.listening.has(el)||Boolean(look&POINTER))}function hasText(node,depth=0){if(node instanceof Text)return tidy(node.data.
slice(0,1e3))!==""&&!(node.parentElement?.matches("[aria-hidden]")&&isIconFont(styleOf(node.parentElement).fontFamily));return node instanceof Element&&depth<50&&
!NEVER_RENDERED.test(node.localName)&&styleOf(node).display!=="none"&&flatChildren(node).some(child=>hasText(child,depth+1))}function clickFlags(el,role,look,context){
if(context&(IN_BUTTON|IN_EDITOR)||el instanceof HTMLBodyElement||el instanceof HTMLHtmlElement)return 0;if(el instanceof HTMLLabelElement&&el.control||role==="i\
frame")return 0;if(facts.listening.has(el)&&!(look&POINTER)&&/resiz/i.test(el.getAttribute("class")??"")&&!hasText(el))return 0;if(context&IN_CONTROL)return facts.
listening.has(el)&&!hasText(el)?FLAG2.listens:0;const pointer=look&POINTER&&!(context&UNDER_POINTER)||el.getAttribute("draggable")==="true";const tabIndex=el.getAttribute(
"tabindex");const focusable=tabIndex!==null&&(role==="gridcell"||role==="columnheader"||!role&&!tabIndex.startsWith("-")&&el.localName!=="pre");const item=role===
"listitem"||role==="row";const delegated=(item?context&IN_DELEGATE:!role&&context&UNDER_DIV_LIST)&&!el.querySelector(OWN_CONTROLS);const vacant=role==="listbox"&&
!el.querySelector("[role=option]")&&(tabIndex!==null||!hasText(el));if(vacant||context&IN_SERVED_DRAWING&&isServedShape(el))return FLAG2.listens;const listens=facts.
listening.has(el)&&(item||!role||/cell|header|heading|img|article|region|menu$|figure/.test(role));return(pointer?FLAG2.pointer:0)|(listens||focusable||delegated||
isPickable(el,role)?FLAG2.listens:0)}function scrolls(el){if(el===document.documentElement||el===document.body&&styleOf(document.documentElement).overflow==="vi\
sible")return false;const style=styleOf(el);return el.scrollHeight>el.clientHeight+2&&/auto|scroll/.test(style.overflowY)||el.scrollWidth>el.clientWidth+2&&/auto|scroll/.
test(style.overflowX)}function innerContext(el,role,look,context){const tag=el.localName;let inner=context&~(UNDER_POINTER|UNDER_ROW|UNDER_TABS|IN_DELEGATE|UNDER_LISTENER|
UNDER_DIV_LIST|UNDER_TRACK|TEXT_LOOKS);inner|=textLookOf(el,look,context);if(servesShapes(el,Boolean(look&POINTER&&!(context&UNDER_POINTER))))inner|=IN_SERVED_DRAWING;
if(look&TRACK&&el.childElementCount>1)inner|=UNDER_TRACK;if(look&POINTER)inner|=UNDER_POINTER;if(look&ROW)inner|=UNDER_ROW;inner|=delegation(el,role,look,context);
if(/^(ul|ol|table|tbody)$/.test(tag)&&role!=="list")inner|=UNDER_TABS;if(look&PLACED&&context&IN_CONTROL&&el.childElementCount>1&&el.parentElement&&aria(el.parentElement,
"role")==="combobox")inner&=~IN_CONTROL;if(tag==="table")inner=inner&~(IN_GRID|IN_LAYOUT)|(role==="table"?0:role===""&&!headsGrid(el)?IN_LAYOUT:IN_GRID);if(/^(article|aside|main|nav|section|dialog)$/.
test(tag)||role==="main"||role==="dialog")inner|=IN_SECTION;if(role==="button"||role==="link"||role==="checkbox"||role==="radio"||role==="switch"||tag==="label")
inner|=IN_BUTTON;if(CONTROLS.has(role))inner|=IN_CONTROL;if(/(checkbox|radio|switch)$/.test(role)&&aria(el,"aria-checked"))inner|=IN_TICK_BOX;if(isEditor(el)||editorOf(
el))inner|=IN_EDITOR;if(aria(el,"aria-disabled")==="true")inner|=IN_DISABLED;return inner}function delegation(el,role,look,context){const listens=facts.listening.
has(el)&&el!==document.body&&el!==document.documentElement;if(!listens&&!(context&(UNDER_LISTENER|IN_DELEGATE)))return 0;const served=listens||Boolean(context&UNDER_LISTENER)&&
(el.parentElement?.childElementCount===1||styleOf(el).userSelect==="none");if(el.localName==="tbody"||aria(el,"role")==="rowgroup")return listens||context&IN_DELEGATE?
IN_DELEGATE:0;if(/^(ul|ol|table)$/.test(el.localName)||role==="list")return served?IN_DELEGATE:0;if(role||!served)return 0;return listens&&!(look&(POINTER|ROW))&&
holdsLikeItems(el)?UNDER_DIV_LIST:UNDER_LISTENER}function holdsLikeItems(el){if(el.childElementCount<MIN_LIST_ITEMS||styleOf(el).display==="grid")return false;const kind=item=>item.
classList[0]??item.getAttributeNames().find(name=>/^data-(?!v-)/.test(name));const items=[...el.children];return Boolean(kind(items[0]))&&items.every(item=>item.
localName==="div"&&kind(item)===kind(items[0]))}var Refusal=class extends Error{name="Refusal"};var Changed=class extends Error{name="Changed";message="the element changed"};var TEXT_HOLDERS=new Set("a b button code div em i label li p span strong td th time".split(" "));var UNDECORATED="\0";var MAX_DEPTH3=1e3;var CHILDLESS=/^(input|textarea|select|img|iframe|frame|video|audio|progress|meter|br)$/;
var NO_KIDS=[];var Rec=class{parent;kids=NO_KIDS;about;shadow;kind;sent="";isTagged=false;state="";decoration="";look=0;context=0;pass=0;swept=0;dirty=false;deep=false;ariaHidden=false;hasDigits=false;unveiled=false;constructor(el,id){
this.el=el;this.id=id}get style(){return styleOf(this.el instanceof HTMLAreaElement?imageOf(this.el)??this.el:this.el)}};var REC=Symbol.for("record");var live=new Map;
var restless=new Set;var frameDocs=new WeakMap;var lastID=0;var pass=0;var top2;var out=[];var orphans=[];var unveiling=false;function recOf(node){const rec=node[REC];
return rec&&live.get(rec.id)===rec?rec:void 0}function elementOf(id){const el=live.get(id)?.el;if(!el?.isConnected)throw new Refusal("is gone");return el}function isStale(id){
let rec=live.get(id);if(!rec?.el.isConnected||rec.dirty)return true;while(rec&&!rec.deep)rec=rec.parent;return Boolean(rec)}function mark(rec){for(;rec&&!rec.dirty;rec=
rec.parent)rec.dirty=true}function markDeep(rec){if(rec)rec.deep=true;mark(rec)}var topRec=()=>top2;var markAll=()=>markDeep(top2);var anyMarked=()=>!top2||top2.
dirty;var decorationOf=el=>mayGenerate(el)?`${generated(el,"::before")}\0${generated(el,"::after")}`:UNDECORATED;function update(root,whole){pass++;out=[];orphans=
top2?[top2]:[];if(whole)for(const rec of live.values())rec.sent="";const before=top2?.sent?top2:void 0;top2=root?visit(root,void 0,0,whole||root!==top2?.el,0):void 0;
const after=top2?.sent?top2:void 0;if(whole||before!==after)out.push(documentRecord(after));for(const rec of orphans){if(rec.pass===pass||!live.delete(rec.id))continue;
restless.delete(rec);withdraw(rec)}return out}var documentRecord=root=>`e	0	0				0${root?.sent?`	${root.id}`:""}`;function unveil(){[out,unveiling]=[[],true];try{
const root=document.documentElement?visit(document.documentElement,void 0,0,true,0):void 0;return[...out,documentRecord(root)]}finally{unveiling=false}}var idOf=el=>el[REC]instanceof
Rec?el[REC].id:void 0;function withdraw(rec){if(rec.sent)out.push(`${rec.el.isConnected?"h":"x"}	${rec.id}`);for(const kid of rec.kids)orphans.push(kid);Object.
assign(rec,{sent:"",kids:[],about:void 0,dirty:false,deep:false});if(!live.has(rec.id))rec.parent=void 0}function visit(el,parent,context,deep,depth){const own=el[REC]instanceof
Rec?el[REC]:el[REC]=new Rec(el,++lastID);const rec=unveiling?new Rec(el,own.id):own;deep||=rec.deep;const current2=!deep&&!rec.dirty&&!rec.hasDigits&&rec.context===
context&&rec.parent===parent&&live.has(rec.id);rec.parent=parent;rec.pass=pass;if(current2)return rec;if(!unveiling)live.set(rec.id,rec);rec.dirty=rec.deep=false;
rec.context=context;rec.kind=kindOf(rec,parent?.kind);rec.look=measuredLook(el,rec.kind.look);const veiled=unveiling&&isVeiled(rec);rec.unveiled=veiled||Boolean(
parent?.unveiled);const absent=Boolean(rec.look&(rec.unveiled?GONE:GONE|INERT))||!veiled&&el.hasAttribute("inert");rec.ariaHidden=!absent&&aria(el,"aria-hidden")===
"true"&&hasSubstance(el);if(absent||!veiled&&withheld(el,rec.look,context)){withdraw(rec);noteRestless(rec);return rec}rec.about=describe(el,rec.look,context);noteRestless(
rec);rec.state=liveState(el);rec.shadow=shadowOf(el);rec.decoration=decorationOf(el);const previous=rec.kids;const record=`e	${rec.id}	${rec.about.head}${children(
rec,rec.about,deep,depth)}`;for(const kid of previous)if(kid.pass!==pass)orphans.push(kid);rec.kind=void 0;rec.isTagged=false;if(record!==rec.sent)out.push(rec.
sent=record);return rec}function isVeiled({el,look}){return!(look&GONE)&&(Boolean(look&INERT)||el.hasAttribute("inert")||aria(el,"aria-hidden")==="true")&&isBehindOverlay(
el)}function noteRestless(rec){if(unveiling)return;if(rec.about?.restless||rec.ariaHidden||rec.look&(CLIPS|PLACED|SLIDES_IN))restless.add(rec);else if(restless.
size)restless.delete(rec)}var imageOf=el=>document.querySelector(`img[usemap="#${CSS.escape(el.closest("map")?.name??"")}"]`);function renderable(el,look){if(el instanceof
HTMLImageElement&&el.useMap)return[...document.querySelectorAll(`map[name="${CSS.escape(el.useMap.slice(1))}"] area`)].filter(area=>imageOf(area)===el);if(look&
EMPTY||el instanceof HTMLMapElement&&imageOf(el)||CHILDLESS.test(el.localName))return[];const nodes=flatChildren(el);return el instanceof HTMLDetailsElement&&!el.
open?nodes.filter(node=>node.nodeName==="SUMMARY").slice(0,1):nodes}function onlyText({el,look,shadow,decoration}){if(el.firstElementChild||shadow||decoration!==
UNDECORATED||look&EMPTY||!TEXT_HOLDERS.has(el.localName))return void 0;const text=el.textContent??"";return mayRunOn(el,text)?void 0:text}function textField(rec,about,text,inLine2){
if(!text||about.unseen)return"";if(!(rec.look&PRESERVES))text=text.replace(/[\s\ue000-\uf8ff]+/g," ");return inLine2||text!==" "?`	'${field(scripted(maskCards(text),
about.inner))}`:""}function children(rec,about,deep,depth){rec.kids=NO_KIDS;rec.hasDigits=false;if(about.role==="iframe")return frameDocs.has(rec.el)?`	@${frameDocs.
get(rec.el)}`:"";if(depth>=MAX_DEPTH3)return rec.el.firstChild?`	'(content nested over ${MAX_DEPTH3} levels deep is not shown)`:"";const only=onlyText(rec);if(only!==
void 0)return textField(rec,about,only,about.inline);rec.kids=[];const decoration=about.inner&IN_EDITOR?UNDECORATED:rec.decoration;const cut=decoration.indexOf(
"\0");let fields="";let text=decoration.slice(0,cut);let inLine2=about.inline;let hasDigits=false;const flush=()=>{fields+=textField(rec,about,text,inLine2);text=
""};for(const node of renderable(rec.el,rec.look)){if(node instanceof Text){text+=(followsGap(node)?" ":"")+shownText(node);hasDigits||=hasDigitAtEdge(node.data)}
if(!(node instanceof Element)||NEVER_RENDERED.test(node.localName))continue;const kid=visit(node,rec,about.inner,deep,depth+1);rec.kids.push(kid);if(!kid.about)
continue;hasDigits||=kid.hasDigits;if(kid.look&INLINE&&followsGap(node))text+=" ";flush();fields+=`	${kid.id}`;inLine2=kid.about.inline}rec.hasDigits=hasDigits&&
edgeText(rec.el)!==void 0;text+=decoration.slice(cut+1);flush();return fields}var MAX_INNER=30;var MAX_OUTER=3;var PASSING=/focus|hover|ripple|wave|touched|dirty|pristine|animat|transition|tooltip|pressing|mouse/i;var WAITING=/(^|[^a-z])(load(ing|er)|spin(ner|ning)?|busy|submitting)($|[^a-z])/i;
var STATE_WORD=/check|tick|select|active|current|done|complete|star|fav|like|highlight|chosen|picked|mark|\b(on|off)\b/i;var noted;function noteAppearance(el){const parts2=lineage(
el).slice(0,1+MAX_OUTER).filter(part=>part===el||part!==document.body&&part!==document.documentElement&&part.getElementsByTagName("*").length<=MAX_INNER);noted=
{el,parts:parts2,head:recOf(el)?.about?.head,url:location.href,was:appearanceOf(el,parts2)}}function appearanceChange(id){const[before,rec]=[noted,live.get(id)];
noted=void 0;if(!before||rec?.el!==before.el||!rec.about||statesIn(rec.about.head)!==statesIn(before.head??""))return null;if(before.url!==location.href&&before.
el.closest("a[href],[role=link],[role=tab],nav"))return null;if(isCovered(before.el))return null;return compareAppearance(before.was,appearanceOf(before.el,before.
parts))}function isCovered(el){const box=el.getBoundingClientRect();const top3=el.getRootNode().elementFromPoint(box.x+box.width/2,box.y+box.height/2);if(!top3||
lineage(top3).includes(el))return false;const around=lineage(el);return lineage(top3).some(part=>!around.includes(part)&&part.getBoundingClientRect().height>3*box.
height)}var statesIn=head=>head.slice(head.indexOf("	"));function compareAppearance(was,is){if(was.waiting!==is.waiting)return null;const[gained,lost]=[surplus(
is.classes,was.classes),surplus(was.classes,is.classes)];const rewritten=gained.length+lost.length>0||was.styles!==is.styles;const words2={gained:gained.find(name=>STATE_WORD.
test(name))??"",lost:lost.find(name=>STATE_WORD.test(name))??""};if(was.struck!==is.struck)return{kind:is.struck?"struck":"unstruck",...words2};if(was.marks!==is.
marks)return{kind:is.marks>was.marks?"marked":"unmarked",...words2};return was.shapes!==is.shapes||words2.gained||words2.lost||rewritten&&was.paint!==is.paint?{
kind:"restyled",...words2}:null}function surplus(names,others){const count=(list2,name)=>list2.filter(other=>other===name).length;return names.filter(name=>count(
names,name)>count(others,name))}function appearanceOf(el,outer){const inner=[...el.querySelectorAll("*")].slice(0,MAX_INNER).filter(part=>!/ripple|wave/i.test(part.
getAttribute("class")??""));const parts2=[...outer,...inner];const shapes=[el,...inner].filter(isDrawn).flatMap(marksOf);return{classes:parts2.flatMap(namesOf).
filter(name=>!PASSING.test(name)),styles:parts2.map(part=>part.getAttribute("style")??"").join(""),paint:parts2.map(styleOf).map(s=>[s.color,s.backgroundColor,s.
borderColor,s.boxShadow,s.outlineStyle,s.fontWeight,s.fill,s.opacity,s.transform,s.left]).join()+parts2.flatMap(transitionsOf).join(),marks:shapes.length,shapes:shapes.
join(),struck:parts2.some(part=>styleOf(part).textDecorationLine.includes("line-through")),waiting:parts2.some(isSpinner)}}function isSpinner(el){if(!isDrawn(el))
return false;if(el.matches("[aria-busy=true],[role=progressbar]")||WAITING.test((el.getAttribute("class")??"").replace(/([a-z])([A-Z])/g,"$1-$2")))return true;return[
null,"::before","::after"].some(pseudo=>{const style=getComputedStyle(el,pseudo);return style.animationIterationCount==="infinite"&&style.animationName!=="none"&&
(!pseudo||style.content!=="none")})}function transitionsOf(el){return el.getAnimations().flatMap(animation=>animation instanceof CSSTransition?[animation.transitionProperty]:
[])}function namesOf(el){const data=el.getAttributeNames().filter(name=>name.startsWith("data-")).map(name=>`${name}=${el.getAttribute(name)?.slice(0,20)}`);return[
...(el.getAttribute("class")??"").split(/\s+/).filter(Boolean),...data]}var isDrawn=el=>el.checkVisibility({visibilityProperty:true,opacityProperty:true});function marksOf(el){
if(el instanceof SVGElement)return el.localName==="svg"?[el.querySelector("path")?.getAttribute("d")??el.querySelector("use")?.getAttribute("href")??"svg"]:[];if(el instanceof
HTMLImageElement)return[el.src];const generated2=["::before","::after"].map(pseudo=>getComputedStyle(el,pseudo));return generated2.filter(s=>s.content!=="none"&&
s.display!=="none"&&s.visibility==="visible"&&s.opacity!=="0").map(s=>s.content)}var ESCAPE=String.raw`\\[\da-f]{1,6} ?|\\.`;var STRING=String.raw`"(?:\\.|[^"\\])*"`;var TOKENS=new RegExp(String.raw`[.#](?:${ESCAPE}|[\w\u0080-\uffff-])+|\[(?:${STRING}|\\.|[^\]])*\]|::?[\w-]+|${STRING}|${ESCAPE}|.`,
"gis");var LOCAL=/^:(not|is|where|-webkit-any|root|host|host-context|scope|link|any-link|-webkit-any-link|visited)$/;var STRUCTURAL=/^:(has|empty|(first|last|only)-(child|of-type)|nth-[\w-]+)$/;
var ACROSS_ROOTS=/^(:host|:host-context|:scope|::part|::slotted)$/;var READ_PSEUDO=/^::(before|after|part|slotted|details-content)$/;var unescaped=text=>text.replace(
/\\([\da-f]{1,6}) ?|\\(.)/gis,(_,code,char)=>char??String.fromCodePoint(parseInt(code,16))).toLowerCase();function split(list2){const selectors=[[]];let depth=0;
for(const token of list2.match(TOKENS)??[]){depth+=Number(token==="(")-Number(token===")");if(token===","&&depth===0)selectors.push([]);else selectors[selectors.
length-1].push(token)}return selectors}function resolveNesting(list2,parent){if(!parent)return list2;const leading=split(parent).length===1?parent:`:is(${parent}\
)`;return split(list2).map(tokens=>tokens.slice(tokens[0]===" "?1:0).map((token,i)=>token!=="&"?token:i?`:is(${parent})`:leading).join("")).join()}function readSelectors(list2){
return split(list2).filter(tokens=>tokens.every(token=>!token.startsWith("::")||READ_PSEUDO.test(token))).map(tokens=>{const selector={query:"",follows:"attribu\
tes",acrossRoots:false,classes:[],words:[]};let depth=0;for(const token of tokens){depth+=Number(token==="(")-Number(token===")");selector.acrossRoots||=ACROSS_ROOTS.
test(token)||token==="&";if(token[0]==="#")selector.words.push(unescaped(token));if(token[0]==="."&&depth===0)selector.classes.push(unescaped(token.slice(1)));if(token[0]===
"[")selector.words.push(unescaped(token.slice(1).replace(/^[\w*]*\|(?!=)/,"").split(/[~|^$*]?=|\]/)[0]));if(token==="+"||token==="~"||STRUCTURAL.test(token))selector.
follows=selector.follows==="state"?"state":"structure";else if(/^:[\w-]/.test(token)&&!LOCAL.test(token))selector.follows="state"}selector.query=tokens.map(token=>READ_PSEUDO.
test(token)?":where(*)":token).join("").trim();return selector})}var READ_PROPERTY=/(^|; )(--|(display|visibility|flex-direction|flex-flow|transform|translate|overflow|position|float|content|opacity|cursor|white-space|interactivity|pointer-events|-webkit-text-security|font-weight|text-decoration|vertical-align|all)[:-]|font:)/;
var ICON_PROPERTY=/(^|; )((background|(-webkit-)?mask)(-image:|:[^;]*\b(url|image-set)\()|(font-family|rotate|scale):)/;var CONDITIONAL_VALUE=/\b(if|sibling-index|sibling-count)\(/;
var readings=new WeakMap;function readSheet(sheet){const text=Array.prototype.map.call(sheet.cssRules,rule=>rule.cssText).join("");let reading=readings.get(sheet);
if(reading?.text!==text){reading={text,watched:[],words:new Set,media:new Map,imports:[],unsure:false};readRules(sheet.cssRules,{selector:"",conditional:false,scoped:false},
reading);readings.set(sheet,reading)}return reading}function readRules(rules,around,reading){for(const rule of rules){if(rule instanceof CSSKeyframesRule||rule instanceof
CSSPageRule)continue;const within={...around};if(rule instanceof CSSImportRule)reading.imports.push(rule);else if(rule instanceof CSSMediaRule)reading.media.set(
rule.conditionText,reading.media.get(rule.conditionText)??matchMedia(rule.conditionText));else if(rule instanceof CSSContainerRule)within.conditional=true;else if(rule instanceof
CSSStyleRule)within.selector=resolveNesting(rule.selectorText,around.selector);else if(rule instanceof CSSScopeRule){within.scoped=true;reading.unsure||=!rule.start;
for(const limit of[rule.start,rule.end,around.selector])if(limit)note(limit,"",{...within,conditional:false},reading);within.selector=""}const declarations=rule.
style?.cssText??"";if((within.selector||within.scoped)&&(READ_PROPERTY.test(declarations)||ICON_PROPERTY.test(declarations)))note(within.selector||"*",declarations,
within,reading);else if(within.selector.includes("["))noteWords(readSelectors(within.selector),reading);if(rule.cssRules?.length)readRules(rule.cssRules,within,
reading)}}function noteWords(selectors,reading){for(const word of selectors.flatMap(selector=>selector.words))reading.words.add(word)}function note(list2,declarations,around,reading){
const conditional=around.conditional||CONDITIONAL_VALUE.test(declarations);for(const[,name]of declarations.matchAll(/\battr\(\s*([\w-]+)/g))reading.words.add(name.
toLowerCase());const selectors=readSelectors(list2);noteWords(selectors,reading);for(const selector of selectors){if(selector.follows==="attributes"&&!conditional)
continue;reading.unsure||=selector.acrossRoots||around.scoped;reading.watched.push({...selector,conditional})}}var MAX_QUERIES=120;var MAX_WATCHED=2e4;var PAUSE=10;function readStyling(){const parts2=[innerWidth,innerHeight,document.designMode,document.fullscreenElement];
const readings3=new Map;const read=new Map;const withImports=sheet=>{if(!sheet)return[];const reading=read.get(sheet)??readSheet(sheet);parts2.push(reading);if(!read.
has(sheet))parts2.push(sheet.disabled,sheet.media.length===0||matchMedia(sheet.media.mediaText).matches,...reading.media.values().map(query=>query.matches));read.
set(sheet,reading);return[reading,...reading.imports.flatMap(rule=>withImports(rule.styleSheet))]};try{for(const root of facts.roots){const own=[...root.styleSheets,
...root.adoptedStyleSheets].flatMap(withImports);if(own.length)parts2.push(root);readings3.set(root,own)}}catch{return void 0}const watched2=[...readings3.values()].
flat().reduce((sum,reading)=>sum+reading.watched.length,0);return watched2>MAX_WATCHED||read.values().some(reading=>reading.unsure)?void 0:{parts:parts2,readings:readings3}}
var Restyling=class{parts=[];classes=new Set;matches=new WeakMap;animations=new Map;openPopovers=new Set;marks=new Map;lastMark=0;paused=0;since(journal2){if(this.
paused-- >0)return void 0;const styling2=readStyling();if(!styling2)return this.giveUp();const before=this.parts;this.parts=styling2.parts;if(before.length!==this.
parts.length||before.some((part,i)=>part!==this.parts[i]))journal2=void 0;this.noteClasses(journal2);const words2=new Set([...new Set([...styling2.readings.values()].
flat())].flatMap(reading=>[...reading.words]));const isStyled=word=>words2.has(word);const restyled=new Set(journal2?.restyled(isStyled));this.marks=new Map;for(const[
root,own]of styling2.readings){if(!this.followSelectors(root,own,!journal2||journal2.mutated,restyled))return this.giveUp()}this.followAnimations(restyled);this.
followTopLayer(restyled);shareLooks({isStyled,marks:this.marks});return journal2&&restyled}giveUp(){this.parts=[];this.paused=PAUSE;return void 0}distinguish(el,mark2=`\
!${++this.lastMark}`){this.marks.set(el,`${this.marks.get(el)??""} ${mark2}`)}noteClasses(journal2){if(!journal2)this.classes.clear();const trees=journal2?[...journal2.
added,...facts.newRoots]:facts.roots;const elements=[...journal2?.added??[],...journal2?.attributes.keys()??[]].concat(trees.flatMap(tree=>[...queryWithin(tree,
"[class]")]));for(const list2 of new Set(elements.map(el=>attributeOf(el,"class")))){for(const name of list2.toLowerCase().split(/\s+/))this.classes.add(name)}}followSelectors(root,readings3,mutated,restyled){
const possible=readings3.flatMap(reading=>reading.watched).filter(one=>one.classes.every(name=>this.classes.has(name)));if(new Set(possible.map(one=>one.query)).
size>MAX_QUERIES)return false;const before=this.matches.get(root);const now=new Map;for(const{query,follows:follows2,conditional}of possible){const old=before?.
get(query);let found=now.get(query)??(follows2==="state"||mutated?void 0:old);try{found??=[...root.querySelectorAll(query)]}catch{return false}now.set(query,found);
const mark2=conditional?void 0:String(++this.lastMark);for(const el of found)this.distinguish(el,mark2);if(conditional)for(const el of found)restyled.add(el);if(old?.
length===found.length&&old.every((el,i)=>el===found[i]))continue;for(const el of new Set(old).symmetricDifference(new Set(found)))restyled.add(el)}this.matches.
set(root,now);return true}followTopLayer(restyled){const open=new Set(trackedMatches("[popover]").filter(el=>Element.prototype.matches.call(el,":popover-open")));
for(const el of open.symmetricDifference(this.openPopovers))restyled.add(el);if(document.fullscreenElement)this.distinguish(document.fullscreenElement);for(const el of open)
this.distinguish(el);this.openPopovers=open}followAnimations(restyled){const before=this.animations;this.animations=new Map;for(const animation of facts.roots.flatMap(
root=>root.getAnimations())){const{effect}=animation;if(!(effect instanceof KeyframeEffect)||!effect.target)continue;const frames=animation instanceof CSSAnimation||
animation instanceof CSSTransition?"":JSON.stringify(effect.getKeyframes());const progress=`${animation.playState} ${effect.getComputedTiming().progress} ${frames}`;
this.distinguish(effect.target);this.animations.set(animation,[progress,effect.target]);if(before.get(animation)?.[0]===progress&&before.get(animation)?.[1]===effect.
target)before.delete(animation);else restyled.add(effect.target)}for(const[,el]of before.values())restyled.add(el)}};var round=0;function checkLook(rec,look){if(!rec.dirty&&(measuredLook(rec.el,look)!==rec.look||rec.about&&decorationOf(rec.el)!==rec.decoration))mark(rec);checkIcon(
rec)}function checkIcon(rec){if(rec.dirty||!rec.about?.iconStyle)return;const{drawings,iconStyle}=rec.about;if((drawings?styleOfDrawings(drawings):iconStyleOf(rec.
el))!==iconStyle)mark(rec)}function checkWithheld(rec){if(!rec.dirty&&rec.ariaHidden&&withheld(rec.el,rec.look,rec.context)===Boolean(rec.about))mark(rec)}function checkDescription(rec){
const about=describe(rec.el,rec.look,rec.context);if(about.head!==rec.about?.head||about.inner!==rec.about.inner)mark(rec);else rec.about=about}function checkFields(){
for(const rec of restless)if(rec.state&&rec.about&&!rec.dirty&&liveState(rec.el)!==rec.state)mark(rec)}function sweepAll(strays2){forgetOverlays();round++;sweepWithin(
topRec());for(const rec of restless)checkWithheld(rec);const quiet=!anyMarked()&&!strays2;for(const rec of restless){if(rec.about?.restless&&!rec.dirty&&!(quiet&&
rec.state&&!(rec.context&IN_FADED)))checkDescription(rec)}}function sweepWithin(rec,parent){if(!rec||rec.deep||rec.swept===round)return;rec.swept=round;const kind=kindOf(
rec,parent);checkLook(rec,kind.look);for(const kid of rec.kids)sweepWithin(kid,kind)}function checkBox(rec){const mayDiffer=rec.look&(PLACED|SLIDES_IN)||rec.look&
CLIPS&&rec.el instanceof HTMLElement&&isFolded(rec.el,rec.style)!==Boolean(rec.look&SHUT);if(mayDiffer)checkLook(rec,lookOf(rec.style))}function mayHaveChanged(source){
const rec=recOf(source);return!rec||!rec.about&&!CHILDLESS.test(source.localName)||rec.swept===round||isStale(rec.id)}function iconHolders(elements){const holders2=new Set;
for(const el of elements){let node=el;while(node&&!recOf(node))node=parentOf(node);for(let rec=node?recOf(node):void 0;rec;rec=rec.parent)if(rec.about?.iconStyle)
holders2.add(rec)}return holders2}function sweepSome(restyled,ids){round++;const moved=ids.has(LAYOUT);const above=lineage(topRec()?.el??null);for(const el of restyled)
sweepWithin(recOf(el)??(el instanceof HTMLFormElement||above.includes(el)?topRec():void 0));for(const rec of iconHolders(restyled))if(rec.swept!==round)checkIcon(
rec);if(moved){forgetOverlays();for(const rec of restless){if(rec.swept!==round)checkBox(rec);checkWithheld(rec)}}const changed=source=>typeof source==="string"?
ids.has(source):mayHaveChanged(source);for(const rec of restless){if(rec.about?.restless&&!rec.dirty&&(rec.swept===round||rec.about.sources?.some(changed)))checkDescription(
rec)}}var LIVE="[role=status],[role=alert],[aria-live]:not([aria-live=off]),output,[class*=toast i],[class*=snackbar i]";var ITEMS="tr,td,tbody,ul,li:not([role=status\
]),a,button,[role=row],[role=option],[role=listbox],[role=menu],[role=tooltip]";var REDRAWN=`[contenteditable]:not([contenteditable=false]),[role=textbox],.mona\
co-editor,.CodeMirror,.cm-editor,.ace_editor,svg,[role=listbox],[role=tooltip],
  [role=progressbar],[class*=spinner i],[class*=skeleton i]`;var CONTENT="pre,code,tr,label,nav,h1,h2,h3,[role=row],[role=grid],[role=tree],[role=menu],[role=ta\
blist],[aria-busy=true],[class*=tooltip i],[class*=loading i],[class*=loader i]";var FRAME_MS=12;var MAX_TOASTS=20;var MAX_TOAST_CHARS=500;var spotted=new Map;var complaint="";
var reported=[];function listenForComplaints(signal){addEventListener("invalid",({target})=>{if(!(target instanceof HTMLInputElement)||complaint)return;setTimeout(
()=>{if(target.matches(":focus")&&target.type!=="password")complaint||=`${nameOf(target,"textbox")[0]}: ${target.validationMessage}`})},{capture:true,signal})}function spotToasts(records,acting){
const latest2=new Map;for(const{target,type,addedNodes}of records.slice(-200)){const el=target instanceof Element?target:target.parentElement;const news=type===
"characterData"||addedNodes.length>0||type==="attributes"&&!recOf(target)?.about;if(!news||!el||el instanceof HTMLFormElement)continue;const anything=acting||Boolean(
el.closest(LIVE));const added=[...addedNodes].slice(0,20).filter(node=>node instanceof Element&&!(node instanceof HTMLFormElement));if(anything)latest2.set(el,added.
length>1?void 0:added[0]??el);for(const node of added){const toast=node.matches(LIVE)||acting&&el===document.body?node:node.querySelector(LIVE);if(toast)latest2.
set(toast,toast)}}const fresh=[];if(latest2.size)setTimeout(()=>fresh.forEach(candidate=>candidate.lasted=shownText2(candidate.el)!==""),FRAME_MS);for(const[place,
el]of latest2){const text=el&&!el.matches(ITEMS)?shownText2(el):"";const candidate=el&&text&&(spotted.size<MAX_TOASTS||spotted.has(place))?candidateOf(el,text):
void 0;if(candidate){fresh.push(candidate);spotted.set(place,candidate)}else if(el!==place){spotted.delete(place)}}}function isProgress(text){if(!new RegExp("\\p\
{L}","u").test(text))return true;if(/fail|error|cannot|could not|unable|lost|denied|invalid|complete|finished|done/i.test(text))return false;return/^(loading|please wait|one moment|processing|saving|searching|fetching)\b/i.
test(text)||/^\S+( \S+){0,4} ?(\.\.\.|…)$/.test(text)}function candidateOf(el,text){if(isProgress(text)||el.closest(REDRAWN))return void 0;const marked=Boolean(
el.closest(LIVE)||messageKind(el)||el.firstElementChild&&messageKind(el.firstElementChild))||styleOf(el).position==="fixed";if(el.querySelector("input,select,te\
xtarea,table,[role=row],[role=option],[role=menuitem]"))return void 0;if(!marked&&(el.closest(CONTENT)||el.querySelector(CONTENT)))return void 0;const box=(el.closest(
"[aria-live]")??el).getBoundingClientRect();if(box.width>0&&box.width<=1&&box.height<=1||!marked&&(box.right+scrollX<0||box.bottom+scrollY<0))return void 0;return{
el,text,parent:el.parentElement,marked,lasted:false}}var isEcho2=(text,typed)=>squeezed(typed).includes(squeezed(text));function cameAndWent({el,text,parent,marked,
lasted},pageText){const field2=focused();if(shownText2(el)||(field2 instanceof HTMLInputElement||field2 instanceof HTMLTextAreaElement)&&isEcho2(text,field2.value))
return false;return marked||lasted&&Boolean(parent?.isConnected)&&!pageText().includes(squeezed(text))}function shownText2(el){if((el.textContent??"").length>MAX_TOAST_CHARS||
!el.checkVisibility({visibilityProperty:true}))return"";return tidy(contentText(el,new Set,false,0))}function takeToasts(logged){let shown;const pageText=()=>shown??=
squeezed(document.body?.innerText??"");const gone=[...spotted.values()].filter(candidate=>cameAndWent(candidate,pageText)).map(({text})=>text);if(complaint)gone.
push(complaint);spotted.clear();complaint="";reported=[...logged?[]:reported,...gone].slice(-MAX_TOASTS);return reported}var MUTATION_BUDGET=1e3;var OPTIONS={subtree:true,childList:true,characterData:true,attributes:true,attributeOldValue:true};var activity={count:0,acting:false};
var budget=MUTATION_BUDGET;var journal=new Journal;var scrolled=false;var parsed=false;var observed=new WeakSet;var observer;var typeObserver;function startWatching(signal){
observer=new MutationObserver(onMutations);typeObserver=new MutationObserver(records=>{for(const{target,oldValue}of records)if(oldValue==="password")secretFields.
add(target)});signal.addEventListener("abort",()=>[observer,typeObserver].forEach(o=>o.disconnect()))}var flushMutations=()=>onMutations(observer.takeRecords());
function onMutations(records){activity.count+=records.length;budget-=records.length;if(budget<0)markAll();else records.forEach(markMutated);if(budget>=0||activity.
acting)spotToasts(records,activity.acting);if(budget<0&&!activity.acting){observer.disconnect();observed=new WeakSet}}function markMutated(record){const{target,
type,addedNodes,attributeName}=record;journal.note(record);for(const node2 of addedNodes)markDeep(recOf(node2));let node=target;while(node&&!recOf(node))node=node instanceof
ShadowRoot?node.host:parentOf(node);const rec=node?recOf(node):void 0;if(attributeName==="disabled"&&target instanceof HTMLFieldSetElement)markAll();if(rec?.shadow&&
type!=="attributes"&&(target===node||target.parentNode===node))markDeep(rec);else mark(rec);strays||=!rec}var strays=false;function observe(){for(const root of facts.
roots){if(observed.has(root))continue;observed.add(root);observer.observe(root,OPTIONS);typeObserver.observe(root,{subtree:true,attributeFilter:["type"],attributeOldValue:true});
root.addEventListener("slotchange",onSlotChange,{signal:lifetime.signal});root.addEventListener("scroll",onScroll,{capture:true,passive:true,signal:lifetime.signal})}}
var observeAgain=()=>observed.delete(document);function onSlotChange(event){const slot=event.target;mark(recOf(slot));journal.rearranged.add(slot);journal.mutated=
true}function onScroll(){activity.count++;scrolled=true}function takeTraces(){flushMutations();const traces={journal:budget>=0&&parsed?journal:void 0,strays,scrolled};
[journal,strays,scrolled,budget,parsed]=[new Journal,false,false,MUTATION_BUDGET,document.readyState!=="loading"];return traces}var LARGE=2e3;var hasElements=count=>live.size>=count||Boolean(document.getElementsByTagName("*")[count]);var isLarge=()=>hasElements(LARGE);var restyling;var last={
counts:"",secrets:0};function findChanges(counts){const{journal:journal2,strays:strays2,scrolled:scrolled3}=takeTraces();const followed=journal2&&isLarge()&&updateFacts(
journal2);if(!followed)gatherFacts();observe();markChangedFacts();checkFields();const before=last;last={counts,secrets:countSecretValues()};const ids=followed?journal2.
ids():new Set;if(last.secrets!==before.secrets)ids.add(SECRETS);if(followed&&counts&&counts===before.counts&&!journal2.mutated&&!scrolled3&&!facts.newRoots.length){
sweepSome([],ids);return}const begun2=Boolean(restyling);if(!begun2)findGenerators();restyling=hasElements(LARGE+countedRules())?restyling??new Restyling:void 0;
shareLooks(void 0);const restyled=restyling?.since(followed?journal2:void 0);if(restyled){matchGenerators();sweepSome(restyled,ids.add(LAYOUT))}else{if(begun2)findGenerators();
sweepAll(strays2)}facts.newRoots=[]}function gatherAhead(){takeTraces();gatherFacts();observe()}function markChangedFacts(){for(const box of changedEditors())markDeep(
recOf(box));for(const el of facts.changed)mark(recOf(el));facts.changed.clear();for(const root of facts.roots){const host=root instanceof ShadowRoot?recOf(root.
host):void 0;if(host?.about&&host.shadow!==shadowOf(host.el))markDeep(host)}}var partsOf=text=>text.split(/(\d+)/);function changedNumbers(before,after){if(before.length!==after.length)return void 0;const changed=[...before.keys()].filter(
i=>before[i]!==after[i]);return changed.every(i=>i%2===1)?changed:void 0}var agree=(before,after,ticking)=>changedNumbers(before,after)?.every(i=>ticking.has(i))??
false;var SLACK=3;var MAX_BANDS=24;var Piece=class{#cells;#box;row=[this];constructor(el,band){this.el=el;this.band=band;this.index=parseInt(aria(el,"aria-rowindex"),
10)}get cells(){return this.#cells??=cellsOf(this.el)}get box(){return this.#box??=this.el.getBoundingClientRect()}get isHead(){return this.cells.length>0&&this.
cells.every(cell=>cell.localName==="th"||aria(cell,"role")==="columnheader")}};var Band=class{pieces=[];constructor(el,grid){this.el=el;this.grid=grid}get boxes(){
const above=lineage(this.el);return above.slice(0,above.indexOf(this.grid))}#isOverlay;get isOverlay(){return this.#isOverlay??=this.boxes.some(isPlaced)}#start;get start(){
const edge=el=>styleOf(this.grid).direction==="rtl"?-el.getBoundingClientRect().right:el.getBoundingClientRect().left;return this.#start??=Math.max(...this.boxes.
filter(el=>el===this.el||styleOf(el).overflowX!=="visible").map(edge))}};function bandsOf(rows,grid){const byParent=Map.groupBy(rows,row=>flatParent(row)??grid);
return[...byParent].map(([el,own])=>{const band=new Band(el,grid);band.pieces=own.map(row=>new Piece(row,band));return band})}var columnOf=cell=>parseInt(aria(cell,
"aria-colindex"),10);var textOf=cell=>(cell.textContent??"").trim();var agree2=(a,b)=>textOf(a)===textOf(b)||!textOf(a)||!textOf(b);var inLine=(a,b)=>a.box.height>
0&&Math.abs(a.box.top-b.box.top)<=SLACK&&Math.abs(a.box.bottom-b.box.bottom)<=SLACK;function offsetOfCopy(copy,original){const offsets=copy.length>original.length?
[]:[0,original.length-copy.length];const fits=offsets.filter(at=>copy.every((cell,i)=>agree2(cell,original[at+i])));return fits.find(at=>copy.every((cell,i)=>textOf(
cell)===textOf(original[at+i])))??fits[0]??-1}function repeats(a,b){const[copy,original]=[a.cells,b.cells].sort((x,y)=>x.length-y.length);const at=offsetOfCopy(
copy,original);return at>=0&&copy.some((cell,i)=>textOf(cell)!==""&&textOf(cell)===textOf(original[at+i]))}function join(a,b){if(a.row.some(own=>b.row.some(other=>own.
band===other.band)))return;const row=[...a.row,...b.row];for(const piece of row)piece.row=row}function joinByIndex(pieces2){for(const alike of Map.groupBy(pieces2,
piece=>piece.index).values()){for(const[i,a]of alike.length<=MAX_BANDS?alike.entries():[]){const others=alike.slice(i+1).filter(b=>b.band!==a.band);for(const b of others)
if(inLine(a,b)||a.band.isOverlay!==b.band.isOverlay&&repeats(a,b))join(a,b)}}}function joinBands(a,b){const pairs=a.pieces.slice(0,b.pieces.length).map((piece,i)=>[
piece,b.pieces[i]]);const[first,second]=pairs[0];if(first.isHead!==second.isHead)return;const areInLine=a.pieces.length===b.pieces.length&&pairs.every(([x,y])=>inLine(
x,y));const arePanes=areInLine&&isDeclared(a.grid);const sharesEdge=Math.abs(first.box.left-second.box.left)<=SLACK||Math.abs(a.start-b.start)<=SLACK;const liesOver2=areInLine?
first.box.left<second.box.right-SLACK&&second.box.left<first.box.right-SLACK:sharesEdge&&isDeclared(a.grid);const mayBeCopy=(a.isOverlay||b.isOverlay)&&liesOver2;
const isCopy=()=>pairs.some(([x,y])=>repeats(x,y))&&pairs.every(([x,y])=>offsetOfCopy(x.cells,y.cells)>=0||offsetOfCopy(y.cells,x.cells)>=0);if(arePanes||mayBeCopy&&
isCopy())for(const[x,y]of pairs)join(x,y)}function joinPieces(bands){if(bands.length<2)return;const pieces2=bands.flatMap(band=>band.pieces);joinByIndex(pieces2.
filter(piece=>piece.index>=0));const unnumbered=bands.length>MAX_BANDS?[]:bands.filter(band=>!(band.pieces[0].index>=0));for(const[i,a]of unnumbered.entries())for(const b of unnumbered.
slice(i+1))joinBands(a,b)}function drawsContent(cell){const isVisible=el=>el.checkVisibility({visibilityProperty:true});return cell.firstElementChild?[...cell.children].
some(isVisible)||hasOwnText(cell):isVisible(cell)&&textOf(cell)!==""}var seenOf=(lower2,upper)=>drawsContent(upper)||!drawsContent(lower2)?upper:lower2;function cellsByColumn(row){
const cells=[];const places=new Map;for(const piece of row){const lower2=new Map(places);for(const cell of piece.cells){const at=lower2.get(columnOf(cell));if(at!==
void 0&&agree2(cells[at],cell))cells[at]=seenOf(cells[at],cell);else places.set(columnOf(cell),cells.push(cell)-1)}}return places.size===cells.length?cells.sort(
(a,b)=>columnOf(a)-columnOf(b)):void 0}function cellsByPlace(row){const panes=[];for(const{band,cells}of row){const under=band.isOverlay?panes.find(pane=>offsetOfCopy(
cells,pane.cells)>=0&&liesOn(cells,pane.cells)):void 0;if(!under){panes.push({start:band.start,cells:[...cells]});continue}const at=offsetOfCopy(cells,under.cells);
for(const[i,cell]of cells.entries())under.cells[at+i]=seenOf(under.cells[at+i],cell)}return panes.sort((a,b)=>a.start-b.start).flatMap(pane=>pane.cells)}function liesOn(upper,lower2){
const extent=cells=>{const boxes=[cells[0],cells[cells.length-1]].map(cell=>cell.getBoundingClientRect());return[Math.min(...boxes.map(box=>box.left)),Math.max(
...boxes.map(box=>box.right))]};if(!upper.length)return false;const[[left,right],[from,to]]=[upper,lower2].map(extent);return left<to-SLACK&&from<right-SLACK}function cellsOfRow(pieces2){
const row=pieces2.length>1?pieces2.toSorted((a,b)=>Number(a.band.isOverlay)-Number(b.band.isOverlay)):pieces2;const isNumbered=row.every(piece=>piece.cells.every(
cell=>columnOf(cell)>=0));return(isNumbered?cellsByColumn(row):void 0)??(row.length>1?cellsByPlace(row):row[0].cells)}var MAX_SIZING_HEIGHT=4;var MAX_HEAD_GAP=24;var CONTENT2="a,button,input,select,textarea,img,svg,canvas,iframe,tr,[role=row],[role=button],[role=checkbox]";var Arrangement=class{children=new Map;pieces=new Map;childrenOf(el){
const children2=this.children.get(el)??new Set(flatChildren(el).filter(node=>node instanceof Element));this.children.set(el,children2);return children2}remove(el){
const parent=flatParent(el);if(parent)this.childrenOf(parent).delete(el)}append(parent,elements){for(const el of elements)this.remove(el);for(const el of elements)
this.childrenOf(parent).add(el)}putBefore(next,el){const parent=flatParent(next);this.remove(el);if(parent)this.children.set(parent,new Set([...this.childrenOf(
parent)].flatMap(child=>child===next?[el,next]:[child])))}isBlank(el){const children2=this.children.get(el)??flatChildren(el).filter(node=>node instanceof Element);
return!el.matches(CONTENT2)&&!hasOwnText(el)&&[...children2].every(child=>this.isBlank(child))}get losesText(){return[...this.children.keys()].some(hasOwnText)}};
var areSame=(a,b)=>a.length===b.length&&a.every((item,i)=>item===b[i]);function mainOf(pieces2){const shown=pieces2.length>1?pieces2.filter(({el})=>el.checkVisibility(
{visibilityProperty:true})):[];return(shown.length?shown:pieces2).reduce((main,piece)=>piece.box.width>main.box.width?piece:main)}function joinRows(arrangement,pieces2){
const order=new Map(pieces2.map((piece,i)=>[piece,i]));return[...new Set(pieces2.map(piece=>piece.row))].map(row=>{row.sort((a,b)=>Number(order.get(a))-Number(order.
get(b)));if(row.length===1&&!row[0].el.querySelector("[aria-colindex]"))return row[0];const[main,cells]=[mainOf(row),cellsOfRow(row)];const others=row.filter(piece=>piece!==
main).map(piece=>piece.el);if(!areSame(cells,main.cells)){for(const cell of main.cells)arrangement.remove(cell);arrangement.append(main.el,cells)}const original=main.
band.isOverlay&&Number.isNaN(main.index)&&main.isHead?row.find(piece=>!piece.band.isOverlay):void 0;if(original)arrangement.putBefore(original.el,main.el);for(const el of others)
arrangement.remove(el);if(others.length)arrangement.pieces.set(main.el,others);return main})}function sortRows(arrangement,rows){if(!rows.every(row=>row.index>=
0))return;const sorted=rows.toSorted((a,b)=>a.index-b.index);const bands=Map.groupBy(rows,row=>row.band);const repeatsNumbers=sorted.some((row,i)=>i>0&&row.index===
sorted[i-1].index&&row.band!==sorted[i-1].band);const runs=repeatsNumbers?[...Map.groupBy(sorted,row=>row.band).values()]:interleavedRuns(sorted);for(const run of runs){
if(!areSame(run,bands.get(run[0].band)??[]))arrangement.append(mainOf(run).band.el,run.map(row=>row.el))}}var follows=(later,earlier2)=>Boolean(earlier2.compareDocumentPosition(
later)&Node.DOCUMENT_POSITION_FOLLOWING);function interleavedRuns(sorted){const ends=new Map(sorted.map((row,i)=>[row.band,i]));const runs=[];let end2=-1;for(const[
i,row]of sorted.entries()){if(i>end2&&(i===0||follows(row.band.el,sorted[i-1].band.el)))runs.push([]);runs[runs.length-1].push(row);end2=Math.max(end2,ends.get(
row.band)??i)}return runs}var columnsOf=row=>[...row.cells].reduce((count,cell)=>count+cell.colSpan,0);function continues(head,body){const first=body.tBodies[0]?.
rows[0];if(!first||columnsOf(first)>columnsOf(head.rows[0])||(body.tHead?.offsetHeight??0)>MAX_SIZING_HEIGHT*(body.tHead?.rows.length??0))return false;const[above,
below]=[head,body].map(table=>table.getBoundingClientRect());return Math.abs(above.left-below.left)<=MAX_HEAD_GAP&&Math.abs(above.width-below.width)<=MAX_HEAD_GAP&&
below.top<=above.bottom+MAX_HEAD_GAP}function joinHeads(arrangement,rows){const tables=[...new Set(rows.flatMap(row=>row.el.closest("table")??[]))];for(const[i,
body]of tables.entries()){const head=tables[i-1];if(!head||!isOnlyHead(head)||!head.tHead||!continues(head,body))continue;const sections=[...body.children].filter(
section=>section!==body.tHead&&section!==body.caption);if(body.tHead)arrangement.remove(body.tHead);arrangement.append(body,[head.tHead,...sections])}}function dropEmptyPanes(arrangement,bands){
if(!arrangement.children.size)return;for(const band of bands){const boxes=band.boxes.filter(el=>!el.matches("thead"));const filled3=boxes.findIndex(el=>!arrangement.
isBlank(el));const pane=boxes[(filled3<0?boxes.length:filled3)-1];if(pane&&!hasOwnText(flatParent(pane)??pane))arrangement.remove(pane)}}function arrange(grid){
const arrangement=new Arrangement;const bands=bandsOf(rowsOf(grid),grid);joinPieces(bands);const mains=new Set(joinRows(arrangement,bands.flatMap(band=>band.pieces)));
const rows=bands.flatMap(band=>band.pieces).filter(piece=>mains.has(piece));sortRows(arrangement,rows);joinHeads(arrangement,rows);dropEmptyPanes(arrangement,bands);
return arrangement.losesText?new Arrangement:arrangement}var arrangedChildren=()=>new Map(findGrids().flatMap(grid=>[...arrange(grid).children]));var sent=new Map;var recsOf=elements=>[...elements].flatMap(el=>recOf(el)??[]).filter(rec=>rec.about);function recordsOf(arrangement){const parents=recsOf(arrangement.
children.keys());const arranged2=parents.map(rec=>["e",rec.id,rec.about?.head,...recsOf(arrangement.childrenOf(rec.el)).map(kid=>kid.id)].join("	"));return{arrangement,
walked:parents.map(rec=>rec.sent),arranged:arranged2}}function withGridsArranged(walk,whole){const grids=findGrids();const before=sent;const unchanged=new Set(whole?
[]:grids.filter(grid=>before.has(grid)&&!isStale(recOf(grid)?.id??0)));const records=walk();sent=new Map;for(const grid of grids){const known3=unchanged.has(grid)?
before.get(grid)?.arrangement:void 0;if(recOf(grid)?.about)sent.set(grid,recordsOf(known3??arrange(grid)))}const differ=(a,b)=>whole||a?.walked.join()!==b?.walked.
join()||a?.arranged.join()!==b?.arranged.join();const undone=[...before].flatMap(([grid,old])=>differ(old,sent.get(grid))?recsOf(old.arrangement.children.keys()).
map(rec=>rec.sent):[]);const made=[...sent].flatMap(([grid,now])=>differ(before.get(grid),now)?now.arranged:[]);return undone.length||made.length?records.concat(
undone,made):records}function otherPieces(el){const row=el?.closest("tr,[role=row]");return row?recsOf([...sent.values()].flatMap(({arrangement})=>arrangement.pieces.
get(row)??[])).map(rec=>rec.id):[]}var MAX_SUBJECT_CHARS=5e3;var Watch=class{ticking=new Set;earlierPress;all=[];constructor(el,record,context){this.el=el;this.record=record;this.context=context;
this.remember()}readOwn(){const{el,record}=this;const label=[ariaLabelOf(el),el.getAttribute("href"),titleOf(el)].join();return`${el.isConnected} ${label} ${textOf2(
el)} ${record?`${lineage(el).includes(record)} ${textOf2(record)}`:""}`}readAll(){return[this.readOwn(),...this.context.map(el=>`${el.isConnected} ${textOf2(el)}`),
this.record?"":location.href].join(" ")}remember(){this.all=partsOf(this.readAll())}learnTicking(){for(const i of changedNumbers(this.all,partsOf(this.readAll()))??
[])this.ticking.add(i)}isUnchanged=()=>agree(this.all,partsOf(this.readAll()),this.ticking)};var current;var capturedURL="";function textOf2(root){let text="";const stack=[
root];for(let node;text.length<MAX_SUBJECT_CHARS&&(node=stack.pop());){if(node instanceof Text)text+=node.data.slice(0,MAX_SUBJECT_CHARS);if(!(node instanceof Element)||
NEVER_RENDERED.test(node.localName))continue;text+=` ${node instanceof HTMLInputElement?node.value:node.getAttribute("alt")??""} `;stack.push(...flatChildren(node).
slice(0,1e3).reverse())}return text}function watch(id,{record,context},attempt){const el=elementOf(id);context=[...context,...otherPieces(live.get(record)?.el)];
const earlier2=attempt>1&&current?.el===el?current:void 0;const onlyMoved=Boolean(earlier2?.earlierPress&&earlier2.isUnchanged());earlier2?.learnTicking();current=
new Watch(el,record?live.get(record)?.el:void 0,context.flatMap(n=>live.get(n)?.el??[]));if(earlier2)Object.assign(current,{ticking:earlier2.ticking,earlierPress:earlier2.
earlierPress});flushMutations();return!onlyMoved&&(location.href!==capturedURL||[id,...record?[record]:[],...context].some(isStale)||hasNewValue(current.record))}
function hasNewValue(record){return[...record?.querySelectorAll("input")??[]].some(input=>recOf(input)?.about?recOf(input)?.state!==liveState(input):false)}function noteCapture(){
capturedURL=location.href;current?.remember()}function watched(){if(!current)throw new Changed;return current}function confirmUnchanged(){if(!watched().isUnchanged())
throw new Changed}function endWatch(){current=void 0}var MAX_GAP3=16;var RIGHT_BUTTON=2;var rightPress;function notePress({button,clientX:x,clientY:y,isTrusted}){if(!isTrusted)return;rightPress=void 0;if(button!==
RIGHT_BUTTON)return;const steps=[-MAX_GAP3-1,0,MAX_GAP3+1];const hits2=steps.flatMap(dx=>steps.flatMap(dy=>hitAt(document,x+dx,y+dy)));rightPress={x,y,around:new WeakSet(
hits2.flatMap(hit=>lineage(hit)))}}function hitAt(root,x,y){const hit=root.elementFromPoint(x,y);return hit?.getRootNode()===root?[hit,...hit.shadowRoot?hitAt(hit.
shadowRoot,x,y):[]]:[]}function listenForRightClicks(signal){addEventListener("pointerdown",notePress,{capture:true,passive:true,signal})}function isContextMenu({
el,box}){if(!rightPress||rightPress.around.has(el)||Math.min(box.width,box.height)<=2*MAX_GAP3)return false;const isNear=(at,edges)=>edges.some(edge=>Math.abs(edge-
at)<=MAX_GAP3);return isNear(rightPress.x,[box.left,box.right])&&isNear(rightPress.y,[box.top,box.bottom])}var MAX_MEASURED=500;var MAX_TESTED=40;var MAX_BESIDE=6;var SPANS=.9;var measure2=el=>({el,box:el.getBoundingClientRect()});var isInView=({box})=>box.width>1&&box.
height>1&&box.bottom>0&&box.top<innerHeight&&box.right>0&&box.left<innerWidth;var isWithin=(el,outer)=>Boolean(el&&lineage(el).includes(outer));function inFront(wantsFloating){
const placed=[...restless].filter(rec=>rec.look&PLACED&&!(rec.look&UNSEEN)).slice(-MAX_MEASURED).map(({el})=>measure2(el)).filter(isInView);const modal=aboveBackdrop(
placed);const covering=modal.length?modal:placed.filter(isContextMenu).slice(-MAX_TESTED).filter(isOnTop).map(({el})=>el);const floating=covering.length||!wantsFloating?
[]:placed.filter(isLayer).slice(-MAX_TESTED).filter(isOnTop).map(({el})=>el);const ids=elements=>elements.flatMap(el=>recOf(el)?.id??[]);return{covering:ids(covering),
floating:ids(floating)}}function aboveBackdrop(placed){const spanning=placed.filter(({box})=>box.width>=SPANS*innerWidth&&box.height>=SPANS*innerHeight);const backdrop=spanning.
length?stackAt(spanning[spanning.length-1]).find(hit=>spanning.some(({el})=>el===hit)):void 0;if(!backdrop||scrollsAway(backdrop))return[];const around=lineage(
backdrop);const beside=around.slice(1).flatMap((el,i)=>(recOf(el)?.kids??[]).filter(kid=>kid.about&&!(kid.look&FADED)&&kid.el!==around[i]));const front=[backdrop];
let coversText=false;for(const block of largestWithText(beside.map(({el})=>el))){const stack=stackAt(block);const depth=stack.findIndex(hit=>isWithin(hit,block.
el));const backdropDepth=stack.findIndex(hit=>isWithin(hit,backdrop));if(depth>=0&&depth<backdropDepth)front.push(block.el);else coversText||=backdropDepth>=0&&
(depth>=0||styleOf(block.el).pointerEvents==="none")}if(!coversText)return[];const others=placed.filter(({el})=>!around.includes(el)&&!front.some(outer=>isWithin(
el,outer)));return[...front,...others.slice(-MAX_TESTED).filter(isOnTop).map(({el})=>el)]}function scrollsAway(el){const isLocked=[document.documentElement,document.
body].some(page2=>page2&&/hidden|clip/.test(styleOf(page2).overflowY));if(isLocked||lineage(el).some(box=>styleOf(box).position==="fixed"))return false;return el.
getBoundingClientRect().height<SPANS*(document.scrollingElement?.scrollHeight??0)}function largestWithText(blocks,depth=0){const area=({box})=>box.width*box.height;
const measured=blocks.slice(0,MAX_MEASURED).filter(holdsText).map(measure2);const inner=measured.filter(({box})=>!box.height&&depth<MAX_BESIDE).flatMap(({el})=>(recOf(
el)?.kids??[]).filter(kid=>kid.about).map(kid=>kid.el));return[...measured.filter(isInView),...inner.length?largestWithText(inner,depth+1):[]].sort((a,b)=>area(
b)-area(a)).slice(0,MAX_BESIDE)}function stackAt({el,box}){const x=(Math.max(box.left,0)+Math.min(box.right,innerWidth))/2;const y=(Math.max(box.top,0)+Math.min(
box.bottom,innerHeight))/2;return el.getRootNode().elementsFromPoint(x,y)}function isOnTop(measured){return isWithin(stackAt(measured)[0],measured.el)}function isLayer({
el,box}){const hasRole=layer=>Boolean(layer&&/^(dialog|alertdialog|menu)$/.test(recOf(layer)?.about?.role??""));const isDrawer=box.height>=SPANS*innerHeight&&box.
width<SPANS*innerWidth&&styleOf(el).position==="fixed";return hasRole(el)||el.childElementCount===1&&hasRole(el.firstElementChild)||isDrawer}var MAX_IN_VIEW=3e3;var MANY=200;function inView(root){if(!root)return[];const ids=[];const visit2=(rec2,top3,bottom)=>{const box=rec2.el.getBoundingClientRect();
const within=box.bottom>top3&&box.top<bottom&&box.right>0&&box.left<innerWidth;if(!within&&box.height>0&&rec2!==recOf(root)&&rec2.el!==document.body&&rec2.kids.
length>0&&rec2.el.scrollHeight<=box.height+2)return;if(within&&box.height<2*innerHeight)ids.push(rec2.id);const clips=rec2.el!==document.body&&rec2.el!==root&&rec2.
style.overflowY!=="visible"&&box.height>0;const band=clips?[Math.max(top3,box.top),Math.min(bottom,box.bottom)]:[top3,bottom];for(const kid of nearBand(rec2.kids.
filter(k=>k.about),band[0],band[1]))if(ids.length<MAX_IN_VIEW)visit2(kid,band[0],band[1])};const rec=recOf(root);if(rec)visit2(rec,0,innerHeight);return ids}function nearBand(kids,top3,bottom){
if(kids.length<=MANY)return kids;const firstPast=y=>{let[low,high]=[0,kids.length];while(low<high){const middle=low+high>>1;if(kids[middle].el.getBoundingClientRect().
bottom>y)high=middle;else low=middle+1}return low};return kids.slice(firstPast(top3),firstPast(bottom)+10)}var MAX_CLASS_CHARS=400;var MAX_TITLE2=200;var MAX_ICONS=10;var MAX_PAGER_CELLS=2;var FIELD_ATTRIBUTES=["itemprop","data-field","data-testid","data-test"];var taggedPass=0;
function markRowFacts(){if(!startReadingRows())return;for(const rec of live.values())if(rec.about&&hasRowFacts(rec.el,rec.about.role))mark(rec)}function tagRecords(){
const byTag=new Map;const nextAddress=document.head?.querySelector("link[rel~=next i]")?.href;const gather=(rec,underHeaders,inRecord)=>{const{about}=rec;if(!about||
rec.pass<=taggedPass)return;if(!rec.isTagged&&(!inRecord||about.drawings||about.isHinted)){const tag=tagOf(rec,nextAddress);byTag.get(tag)?.push(rec.id)??byTag.
set(tag,[rec.id]);rec.isTagged=true}const isRecord=inRecord||underHeaders&&about.role==="row"&&rec.kids.length>MAX_PAGER_CELLS;const inner=underHeaders||hasHeaders(
rec);for(const kid of rec.kids)gather(kid,inner,isRecord)};const top3=topRec();if(top3)gather(top3,false,false);taggedPass=top3?.pass??0;return[...byTag].map(([
tag,ids])=>`t	${tag}	${ids.length}	${ids.join("	")}`)}function hasHeaders({el,about}){return/^(table|grid|treegrid)$/.test(about?.role??"")&&Boolean(el.querySelector(
"th,[role=columnheader]"))}function tagOf(rec,nextAddress){const{el}=rec;const classes=(el.getAttribute("class")??"").slice(0,MAX_CLASS_CHARS);const name=FIELD_ATTRIBUTES.
find(attribute=>el.hasAttribute(attribute));const whole=wholeTitleOf(rec);const title=maskCards(whole||tidy(titleOf2(el)||titleOfIcons(rec)));const isControl3=/^(a|button|input)$/.
test(el.localName);const isNext=nextAddress&&el instanceof HTMLAnchorElement&&el.href===nextAddress;const[rel,id]=isControl3?[isNext?"next":el.getAttribute("rel")??
"",el.id]:["",""];return[el.localName,classes,(name&&el.getAttribute(name))??"",title.length>MAX_TITLE2&&!whole?"":title,rel,id].map(field).join("	")}function wholeTitleOf({
el,about}){if(about?.isHinted&&!about.name)return tidy(innerTooltipOf(el));return about?.drawings&&/cell$/.test(about.role)?wholeTitlesOf(about.drawings,el):""}
var titleOf2=el=>tooltipOf(el)||aria(el,"aria-label");function titleOfIcons({kids}){if(kids.length>MAX_ICONS||kids.some(kid=>kid.about))return"";const icon=kids.
find(({el})=>titleOf2(el)&&el.checkVisibility());return icon?titleOf2(icon.el):""}var MAX_ELEMENTS2=25e4;var seq=0;var modals=[];function capture(doc,{whole,selector,toastsLogged,inView:wantsView,behindModal,tags,counts}){if(document.getElementsByTagName(
"*").length<=MAX_ELEMENTS2)findChanges(counts);const refusal=excess();const base=whole?0:seq;let records=[];if(!refusal){if(tags)markRowFacts();records=withGridsArranged(
()=>update(topModal()??document.documentElement,base===0),base===0);seq++;noteCapture()}const unveiled=behindModal&&!refusal&&isAnythingVeiled()?unveil().map(record=>`\
u${record.slice(1)}`):[];const scope=selector&&!refusal?queryAll(selector).flatMap(el=>(unveiled.length?idOf(el):recOf(el)?.id)??[]):[];const toasts=takeToasts(
toastsLogged);const shown=wantsView&&!refusal?inView(topModal()??document.documentElement):[];const{covering,floating}=refusal?{covering:[],floating:[]}:inFront(
wantsView);const header=[doc,seq,base,innerWidth,innerHeight,canvasShare(),focusID(),field(location.href.slice(0,8e3)),field(tidy(document.title)),refusal,scope.
length,...scope,toasts.length,...toasts.map(field),shown.length,...shown,covering.length,...covering,floating.length,...floating,document.baseURI===location.href?
"":field(document.baseURI.slice(0,8e3))];return[header.join("	")].concat(records,tags&&!refusal?tagRecords():[],unveiled).join("\n")}function excess(){let count=document.
getElementsByTagName("*").length;for(const root of facts.roots)if(root!==document&&root.isConnected)count+=root.querySelectorAll("*").length;return count>MAX_ELEMENTS2?
`the page has ${count} elements, over the limit of ${MAX_ELEMENTS2}; use evaluate to query it, or navigate elsewhere`:""}function topModal(){const open=trackedMatches(
"dialog").filter(dialog=>dialog.matches(":modal"));const around=open.length>1?lineage(focused()).find(el=>open.includes(el)):void 0;modals=[...new Set([...modals.
filter(el=>open.includes(el)),...open])];return around??modals.at(-1)}function isAnythingVeiled(){if(topModal())return true;const around=new Set(openOverlays().
flatMap(overlay=>lineage(overlay)));return[...around].some(el=>recOf(el)?.kids.some(kid=>!kid.about&&isVeiled(kid)))}function focusID(){const el=focused();return(el&&
recOf(editorAround(el)?.box??el.ariaActiveDescendantElement??el)?.id)??0}function canvasShare(){let area=0;for(const canvas of trackedMatches("canvas").slice(0,
100)){const box=canvas.getBoundingClientRect();const[width,height]=[Math.min(box.right,innerWidth)-Math.max(box.left,0),Math.min(box.bottom,innerHeight)-Math.max(
box.top,0)];if(recOf(canvas)?.about&&width>0&&height>0)area+=width*height}return Math.min(100,Math.round(100*area/(innerWidth*innerHeight||1)))}var withUnixBreaks=text=>text.replace(/\r\n?/g,"\n");var onMac=()=>navigator.userAgent.includes("Macintosh");var KEY_CODES={a:65,u:85,Home:36,ArrowUp:38,ArrowRight:39,
ArrowDown:40};var MAX_WALK=3e3;function sendKey(input,key,modifiers){const code=key.length>1?key:`Key${key.toUpperCase()}`;const init={key,code,keyCode:KEY_CODES[key],
...modifiers,bubbles:true,cancelable:true,composed:true};const taken=!input.dispatchEvent(new KeyboardEvent("keydown",init));input.dispatchEvent(new KeyboardEvent(
"keyup",init));return taken}var shortcut=(input,key)=>sendKey(input,key,onMac()?{metaKey:true}:{ctrlKey:true});var goToStart=({input})=>shortcut(input,onMac()?"\
ArrowUp":"Home");function selectByKeys(editor,before,part){const lines=before.split("\n");const[down,right,across]=[lines.length-1,[...lines[lines.length-1]].length,
[...part].length];if(down+right+across>MAX_WALK)return false;goToStart(editor);for(let i=0;i<down;i++)sendKey(editor.input,"ArrowDown");for(let i=0;i<right+across;i++)
sendKey(editor.input,"ArrowRight",{shiftKey:i>=right});return copySelection(editor.input)===part}var sendClipboardEvent=(el,type,clipboardData)=>!el.dispatchEvent(
new ClipboardEvent(type,{clipboardData,bubbles:true,cancelable:true,composed:true}));function offerPaste(el,text){const data=new DataTransfer;data.setData("text\
/plain",text);return sendClipboardEvent(el,"paste",data)}function copySelection(input){const data=new DataTransfer;sendClipboardEvent(input,"copy",data);if(!data.
types.includes("text/plain"))return void 0;return data.getData("vscode-editor-data").includes('"isFromEmptySelection":true')?"":withUnixBreaks(data.getData("tex\
t/plain"))}function copyAll({input,kind}){const before=focused();input.focus({preventScroll:true});if(focused()!==input)return void 0;const selected=shortcut(input,
"a");const text=selected?copySelection(input):void 0;if(selected&&kind!=="unknown")shortcut(input,"u");if(before instanceof HTMLElement&&before!==document.body)
before.focus({preventScroll:true});else input.blur();return text}function wholeContent(editor){const model=modelContent(editor);if(model)return model;const shown=shownContent(
editor);const text=editor.kind==="monaco"||shown.partial?copyAll(editor):void 0;if(text===void 0)return shown;lastCopied.set(editor.box,{text});return{...shown,
text,partial:false}}var MAX_CHARS3=2e7;var spent=0;var arranged=new Map;function markup(selector){gatherFacts();spent=0;arranged=arrangedChildren();const matches=new Set(selector?queryAll(
selector).map(el=>editorAround(el)?.box??el):[document.body??document.documentElement??[]].flat());const outermost2=[...matches].filter(el=>!selector||!el.parentElement?.
closest(selector)&&(el.checkVisibility()||styleOf(el).display==="contents"));return JSON.stringify({url:document.baseURI,title:tidy(document.title),nodes:outermost2.
flatMap(el=>serialize(el,0,0))})}function serialize(el,depth,context){let look=measuredLook(el,lookOf(styleOf(el)));if(look&GONE||NEVER_RENDERED.test(el.localName)||
isEditorDrawing(el)||el.hasAttribute("contenteditable")&&isPlaceholder(el))return[];const textLook=textLookOf(el,look,context);context=concealedContext(el,look,
context)&~TEXT_LOOKS|textLook;look|=textLook;if(context&IN_FADED&&!(look&FADED&&el.matches("input,select,textarea")))look|=UNSEEN;const editor=look&UNSEEN?void 0:
editorOf(el);if(editor)return editorMarkup(editor,look);if(depth>=MAX_DEPTH3)return[`(content nested over ${MAX_DEPTH3} levels deep is not shown)`];const kids=[];
for(const node of el instanceof HTMLDetailsElement?el.childNodes:arranged.get(el)??renderable(el,look)){if(!(look&UNSEEN)&&followsGap(node))kids.push(" ");if(node instanceof
Element)for(const kid of serialize(node,depth+1,context))kids.push(kid);if(!(node instanceof Text)||look&UNSEEN)continue;if((spent+=node.length)>MAX_CHARS3)throw new Refusal(
`the page has over ${MAX_CHARS3} characters; read a part of it with a selector`);const text=shownText(node);kids.push(scripted(maskCards(look&PRESERVES?text:text.
replace(/\s+/g," ")),look).toWellFormed())}if(look&UNSEEN||el instanceof HTMLSlotElement)return kids;if(el instanceof HTMLTextAreaElement)kids.push(shownValue(el));
if(el instanceof HTMLSelectElement)for(const o of el.options)kids.push(["option",["value",o.value,...o.selected?["selected",""]:[]],o.label]);if(frameDocs.has(el))
kids.push(frameDocs.get(el)??0);return[[el.localName,attributes(el,look),...kids]]}function editorMarkup(editor,look){const{text,partial}=wholeContent(editor);const code=[
"pre",[...attributes(editor.box,look),":editor",""],maskCards(text).toWellFormed()];return partial?[code,"(partial: the editor draws only these lines, and does \
not give the rest)"]:[code]}function attributes(el,look){const all=new Map;for(const name of el.getAttributeNames())if(!/^(on|style$|srcdoc$)/.test(name))all.set(
name,maskCards((el.getAttribute(name)??"").slice(0,4e3)));if(el instanceof HTMLInputElement){const ticks=el.type==="checkbox"||el.type==="radio";const shown=ticks?
el.value:shownValue(el);if(shown!==el.value){for(const[name,value]of all)if(value===el.value&&name!=="type")all.delete(name)}all.delete("checked");all.delete("v\
alue");if(shown)all.set("value",shown);if(el.checked)all.set("checked","")}if(!(look&INLINE))all.set(":block",look&PRESERVES?"pre":"");if(look&STRUCK)all.set(":\
struck","");const icon=el.localName==="td"||all.get("role")?.endsWith("cell")?wordsFor(drawingsIn(el),el):"";if(icon)all.set(":icon",icon);return[...all].flat()}var pieces=[];function textOfField(el){if(el instanceof HTMLSelectElement)return[...el.size>1||el.multiple?el.options:el.selectedOptions].map(option=>option.label).
join("\n");if(el instanceof HTMLInputElement&&/^(password|checkbox|radio)$/.test(el.type))return"";return el instanceof HTMLInputElement||el instanceof HTMLTextAreaElement?
el.value||el.placeholder:void 0}function drawnText(){gatherFacts();pieces=[];let text="";const add=(node,part)=>{pieces.push({node,start:text.length,end:text.length+
part.length});text+=part};const waiting=[document.documentElement];while(waiting.length){const node=waiting.pop();if(node===null)text+="\n";if(node instanceof Text)
add(node,node.data);if(!(node instanceof Element))continue;const{display}=styleOf(node);const value=textOfField(node);if(display==="none"||NEVER_RENDERED.test(node.
localName))continue;if(value!==void 0||node.localName==="br"||!/^(inline|contents)$/.test(display)){text+="\n";waiting.push(null)}if(value!==void 0)add(node,value);else
for(const child of[...flatChildren(node)].reverse())waiting.push(child)}return text.toWellFormed()}var cornersOf=box=>[{x:box.left,y:box.top},{x:box.right,y:box.
bottom}];function boxesOf({node,start:start3,end:end2},from,to){if(node instanceof Element)return[node.getBoundingClientRect()];const range=new Range;range.selectNodeContents(
node);if(node.length===end2-start3){range.setStart(node,Math.max(from-start3,0));range.setEnd(node,Math.min(to,end2)-start3)}return[...range.getClientRects()]}function textCorners(spans){
const boxes=[];let first=0;for(const piece of pieces){if(piece.node instanceof Element&&piece.end>piece.start&&holdsPartOfSecret(piece.node))boxes.push(piece.node.
getBoundingClientRect());while(first<spans.length&&spans[first][1]<=piece.start)first++;for(let i=first;i<spans.length&&spans[i][0]<piece.end;i++)boxes.push(...boxesOf(
piece,...spans[i]))}pieces=[];const inSight=box=>window===top||box.bottom>0&&box.right>0&&box.top<innerHeight&&box.left<innerWidth;return boxes.filter(box=>box.
width&&inSight(box)).flatMap(cornersOf)}function afterReopening(key,signal,listenAgain){const type=`${key}listening`;const listen=()=>addEventListener(type,event=>event.preventDefault(),{signal});listen();
const observer2=new MutationObserver(records=>{if(!records.some(record=>record.removedNodes.length)||!dispatchEvent(new Event(type,{cancelable:true})))return;listen();
listenAgain()});observer2.observe(document,{childList:true});signal.addEventListener("abort",()=>observer2.disconnect())}var NOT_ESSENCE=/[^\p{L}\p{N}]/gu;var AMOUNT=new RegExp("^(?:\\p{L}{1,3}\\.? |\\p{L}{0,2}(?=\\p{Sc}))?[\\p{Sc} (+-]*(\\d{1,3}(?:[ '\u2019,.]\\d{2,3})*?|\\d*)(?:[.,](\\d*))?[\\\
p{Sc} %)-]*(?: [\\p{L}\xB0][\\p{L}\xB2\xB3/.]{0,7})?$","u");var COUNTRY_CODE=/^\+\d{1,3}(?=[ (-]|$)/;var PLACEHOLDERS=/\b(?:dd|mm|yy|yyyy|hh|ss)\b/gi;var essence=text=>text.
normalize("NFKC").toUpperCase().replace(NOT_ESSENCE,"");function readings2(text){const plain=text.normalize("NFKC").replace("\u2212","-").trim();const[,whole,fraction=""]=plain.
length<40&&/\d/.test(plain)&&AMOUNT.exec(plain)||[];if(whole===void 0||/\D\d\d$/.test(whole)&&fraction.length!==3)return[];const sign=/[-(]/.test(plain)?"-":"";
const digits=sign+whole.replace(/\D/g,"");const decimal=`${digits}.${fraction.replace(/0+$/,"")}`.replace(/^(-?)0\./,"$1.");return fraction.length===3&&/^[1-9]/.
test(whole)?[decimal,`${digits}${fraction}.`]:[decimal]}var unpadded=text=>text.replace(/(?<![\d.,])0(?=\d\b)|(?<=\d\d\.)0(?=\d\.)/g,"");function altersText(typed,held,before=""){
if(typed===""&&/^0*$/.test(essence(held)))return false;const got=readings2(held);const meant=readings2(typed).slice(0,/^[^.,]*\.[^.,]*$/.test(typed)&&!/[.,]/.test(
held)?1:2);const keepsLetters=essence(held).replace(/\d/g,"").includes(essence(typed).replace(/\d/g,""));if(keepsLetters&&meant.some(number=>got.includes(number)))
return false;if(got.length&&meant.length&&meant.every(number=>/^-|\.\d/.test(number)))return true;if(/^[*•●]+.?$/.test(held)&&held.length===typed.length)return false;
const prefix=new RegExp("^(?:\\p{L}+[^\\p{L}\\p{N}]+)+","u").exec(before.slice(0,40))?.[0]??"";const bare2=[held,held.replace(PLACEHOLDERS,""),held.replace(COUNTRY_CODE,
""),held.startsWith(prefix)&&!/\s/.test(prefix)?held.slice(prefix.length):held];const wanted=essence(typed);return!bare2.some(text=>essence(text)===wanted)&&essence(
unpadded(held))!==wanted}var MAX_ELEMENTS3=150;var COVERED=.9;var CONTENT3="a[href], button, input, select, textarea, canvas, video, iframe, embed, object";var SPLASH=/^$|^.{0,40}\b(loading|starting|initiali[sz]ing|please wait|one moment)\b.{0,40}$/is;
function isUnderSplash(){const cover=lineage(document.elementFromPoint(innerWidth/2,innerHeight/2)).find(el=>{const{width,height}=Element.prototype.getBoundingClientRect.
call(el);return width>=innerWidth*COVERED&&height>=innerHeight*COVERED});if(!(cover instanceof HTMLElement)||cover instanceof HTMLFormElement||cover.getElementsByTagName(
"*")[MAX_ELEMENTS3])return false;const text=cover.innerText.trim();return text!==""&&SPLASH.test(text)&&!cover.querySelector(CONTENT3)}function isBooting(){const{
body}=document;if(!body||window!==top)return false;const all=body.getElementsByTagName("*");if(all[MAX_ELEMENTS3])return isUnderSplash();const drawn=[...all].some(
el=>shadowOf(el)?.firstChild||Element.prototype.matches.call(el,CONTENT3)&&el.checkVisibility());return drawn?isUnderSplash():SPLASH.test(body.innerText.trim())}var UNEXPLAINED_MS=150;var OWN_LOOP_MS=100;var LONGEST_ANIMATION_MS=1100;var LATE_FRAME_MS=300;var COSMETIC=/color|shadow|^(background|border|outline|fill|stroke|filter|textDecoration|offset$|computedOffset|easing|composite)/i;
var earlier=new WeakSet;var begun=false;var ownMessages={count:0,latest:-Infinity,awaited:true};function countMessage(event){if(event.source!==window)return;ownMessages.
count++;ownMessages.latest=performance.now()}var workOf=word=>hearProbe(word,"work")[0][0]??"";var isOutstanding=kind=>hearProbe("outstanding","work")[0].includes(
kind);function report(work){const[read,...given]=hearProbe("requests","read","incidental","beacon");const[incidental,beacons]=given.map(urls=>urls.map(url=>URL.
parse(url,document.baseURI)?.href.split("#")[0]??""));return{work,foreseen:begun?workOf("foreseen"):"",booting:!begun&&isBooting(),large:isLarge(),read,incidental,
beacons}}function pendingWork(){const work=workOf("busy")||(!begun&&isBooting()?workOf("foreseen"):"");if(work)return work;if(!begun&&document.readyState!=="com\
plete")return"load";return isMoving()?"animation":""}var isMoving=()=>movements().some(animation=>!earlier.has(animation));function nextFrame(limit=60){if(matchMedia(
"(scripting: none)").matches)return Promise.resolve();return new Promise(resolve=>{const fallback=setTimeout(resolve,limit);requestAnimationFrame(()=>{clearTimeout(
fallback);setTimeout(resolve)})})}function movements(){return facts.roots.flatMap(root=>root.getAnimations()).filter(({effect,playState})=>{if(playState!=="runn\
ing"||!(effect instanceof KeyframeEffect))return false;if(!(Number(effect.getComputedTiming().endTime)<=LONGEST_ANIMATION_MS))return false;const matters=effect.
getKeyframes().some(frame=>Object.keys(frame).some(property=>!COSMETIC.test(property)));return matters||effect.target!==null&&askProbe("follows",effect.target)})}
function begin(){earlier=new WeakSet(movements());begun=activity.acting=true;ownMessages.awaited=performance.now()-ownMessages.latest>OWN_LOOP_MS;observe();askProbe(
"begin")}function end(){activity.acting=false;askProbe("end")}async function settle(limit){observe();if(matchMedia("(scripting: none)").matches)return report("");
addEventListener("message",countMessage,{signal:lifetime.signal});const start3=performance.now();let explained=start3;for(;;){const seen=activity.count;const posted=ownMessages.
count;const wasMoving=isMoving();await(wasMoving?nextFrame(LATE_FRAME_MS):nextFrame());const now=performance.now();const work=pendingWork()||(ownMessages.awaited&&
ownMessages.count!==posted?"script":"");if(work||wasMoving)explained=now;else if(activity.count===seen||now-explained>UNEXPLAINED_MS)return report("");if(now-start3>
limit)return report(work)}}async function settleIfBusy(limit){observe();return askProbe("busy")?settle(limit):report("")}var pause=()=>new Promise(resolve=>matchMedia(
"(scripting: none)").matches?resolve(0):setTimeout(resolve,10));async function pauseWhileBusy(maxPauses){for(let pauses=0;pauses<maxPauses&&askProbe("busy");pauses++)
await pause()}var ISO=/^(?:(\d{4})-(\d\d)(?:-(\d\d))?)?(?:(?:^|(?<=-\d\d-\d\d)[T ])(\d\d?):(\d\d)(?::(\d\d))?)?$/;var CLOCK=/(?<![\d_])([\d_]{1,2}):([\d_]{2})(?::([\d_]{2}))?(?:(\s?)([ap])\.?m\b\.?)?/i;
var NUMERIC=/^([\d_]{1,4})([-/.] ?)([\d_]{1,2})\2([\d_]{1,4})(\.?[T, ]*)$/;var STATED=new RegExp("(?<!\\p{L})(y{1,4}|[ja]{4}|m{1,4}|d{1,2}|tt|jj|gg|aa)([-/. ] ?)\
(m{1,4}|d{1,2}|tt|jj|gg)(?:([-/., ] ?)(y{1,4}|[ja]{4}|d{1,2}|aa|jj))(?!\\p{L})","iu");var STATED_CLOCK=new RegExp("(?<!\\p{L})(hh?):(?:mm|ii?)(:ss)?( ?(?:aa?|am\\\
/pm|tt)(?!\\p{L}))?","iu");var TOKENS2=/YYYY|YY|M{1,4}|DD?|HH|hh?|mm|ss|A/g;function parseISO(text){const found=text.trim()?ISO.exec(text.trim()):null;if(!found)
return void 0;const[year,month,day,hour,minute,second]=found.slice(1).map(digits=>digits===void 0?void 0:Number(digits));const isOnCalendar=month===void 0||new Date(
Date.UTC(year??0,month-1,day??1)).getUTCMonth()===month-1;return isOnCalendar&&(hour??0)<24&&(minute??0)<60&&(second??0)<60?{year,month,day,hour,minute,second}:
void 0}var monthsByLanguage=new Map;function monthNames(language){const nameOf2=(month,index2)=>new Date(2031,index2,15).toLocaleString(language,{month,calendar:"\
gregory"}).replace(/\.$/,"");try{if(!monthsByLanguage.has(language))monthsByLanguage.set(language,Array.from({length:12},(_,i)=>({long:nameOf2("long",i),short:nameOf2(
"short",i)})))}catch{monthsByLanguage.set(language,[])}return monthsByLanguage.get(language)??[]}function monthIn(text,language){for(const word of text.match(new RegExp(
"\\d{1,2}[\u6708\uC6D4]|\\p{L}{3,}","gu"))??[]){for(const spoken of[language,"en"]){const names=monthNames(spoken);const index2=names.findIndex(({long,short})=>[
long,short,spoken==="en"?long.slice(0,3):long].some(name=>name.toLowerCase()===word.toLowerCase()));if(index2>=0)return{month:index2+1,word,isLong:names[index2].
long.length===word.length}}}return void 0}function statedNotation(text){const[date,clock]=[STATED.exec(text),STATED_CLOCK.exec(text)];const isFrench=/aa/i.test(
date?.[0]??"");const pieces2=(date?.slice(1)??[]).map(piece=>{if(/^(y|yyyy|jjjj|aaaa)$/i.test(piece))return"YYYY";if(/^(yy|aa)$/i.test(piece)||/^jj$/i.test(piece)&&
!isFrench)return"YY";return/^(tt|jj|gg)$/i.test(piece)?"DD":piece.toUpperCase()});const day=["Y","M","D"].every(letter=>pieces2.join("").includes(letter))?pieces2.
join(""):"";const time=clock?`${clock[3]?clock[1].toLowerCase():"HH"}:mm${clock[2]?":ss":""}${clock[3]?.replace(/\S+/,"A")??""}`:"";return[day,time].filter(Boolean).
join(" ")}function dayNotations(text,language){const named=monthIn(text,language);if(named){const notation=text.replace(named.word,named.isLong?"MMMM":"MMM").replace(
/\d{4}/,"YYYY").replace(/\d\d?/,day2=>day2[0]==="0"?"DD":"D");return/^(?=.*D)(?=.*Y)[YMD\s,./-]+$/.test(notation)?[notation]:[]}const[,first,between,second,third,
rest]=NUMERIC.exec(text)??[];if(!first)return[];const[month,day]=first.length===1||second.length===1?["M","D"]:["MM","DD"];const year=third.length===4?"YYYY":"Y\
Y";if(first.length===4)return[["YYYY",month,day].join(between)+rest];const orders=[...Number(first)>12||between[0]==="."?[]:[[month,day,year]],...Number(second)>
12?[]:[[day,month,year]]];return third.length===4?orders.map(order=>order.join(between)+rest):[]}function notationsOf(value,language){const clock=CLOCK.exec(value);
if(!clock)return dayNotations(value.trim(),language);if(value.slice(clock.index+clock[0].length).trim())return[];const hour=clock[5]?"h".repeat(clock[1].length):
"HH";const time=`${hour}:mm${clock[3]?":ss":""}${clock[5]?`${clock[4]}A`:""}`;return clock.index===0?[time]:dayNotations(value.slice(0,clock.index),language).map(
day=>day+time)}function write({year,month,day,hour,minute,second},notation,language){if(notation.includes("D")!==(day!==void 0)||notation.includes("M")!==(month!==
void 0)||hour!==void 0&&!notation.includes("mm"))return"";const names=monthNames(language)[(month??1)-1]??monthNames("en")[(month??1)-1];const numbers={Y:year,M:month,
D:day,H:hour,h:(hour??0)%12||12,m:minute,s:second};return notation.replace(TOKENS2,token=>{if(token==="A")return(hour??0)<12?"AM":"PM";if(token.startsWith("MMM"))
return token==="MMMM"?names.long:names.short;const digits=String(numbers[token[0]]??0).padStart(token.length,"0");return token==="YY"?digits.slice(-2):digits})}
function showsTime(clock,{hour,minute,second}){if(hour===void 0||!clock)return hour===void 0;const shown=clock[5]?Number(clock[1])%12+(clock[5].toLowerCase()===
"p"?12:0):Number(clock[1]);return shown===hour&&Number(clock[2])===minute&&(second===void 0||Number(clock[3]??0)===second)}function mayShow(text,moment,language,notation=""){
const clock=CLOCK.exec(text);if(!showsTime(clock,moment)||moment.year===void 0)return showsTime(clock,moment);const date=clock?text.replace(clock[0]," "):text;const named=(date.
match(new RegExp("\\p{L}{3,}","gu"))??[]).map(word=>monthIn(word,language)?.month??0).filter(Boolean);if(named.length&&!named.includes(moment.month??0))return false;
const numbers=(date.match(/\d+/g)??[]).map(Number).join();const known3=[...new Set(notation.match(/[YMD]/g))].join("");const usual=["YMD","DMY",...!named.length&&
/\d\. ?\d/.test(date)?[]:["MDY"]];return(known3&&!named.length?[known3]:usual).some(order=>[moment.year,(moment.year??0)%100].some(Y=>{const wanted=[...order].map(
letter=>({Y,M:named.length?void 0:moment.month,D:moment.day})[letter]);return wanted.filter(number=>number!==void 0).join()===numbers}))}function shows(text,moment,language,notation=""){
const{day,month}=moment;const canSwap=day!==void 0&&day<=12&&day!==month;return mayShow(text,moment,language,notation)&&!(canSwap&&mayShow(text,{...moment,day:month,
month:day},language,notation))}var UNKNOWN_ORDER="nothing says whether its day or its month comes first; type the date in the order that the page uses";var POPUPS="[class*=picker i],[class*=calendar i],[class*=datetime i],[role=dialog],[role=grid]";var MAX_GAP4=60;var MAX_OPENING_FRAMES=20;var TURNING_MS=6e3;var MAX_PAUSES=60;
var MIN_DAYS=28;var WIDGET_DEPTH2=4;var DATE_CLASS=/(?<![a-z])date|calendar|(time|flat|ant-)pick/i;var isShown=el=>el.checkVisibility({visibilityProperty:true});
var classOf=el=>el.getAttribute("class")??"";var languageOf=el=>el.closest("[lang]")?.getAttribute("lang")||navigator.language;function isMarkedAsPicker(field2){
const names=`${classOf(field2)} ${Object.entries(field2.dataset).flat().join(" ")}`;return/(date|time|range|flat)[-_]?pick/i.test(names)||lineage(field2).slice(
1,WIDGET_DEPTH2).some(el=>/(date|time|ant)[-_]?picker|date-editor/i.test(classOf(el))&&el.querySelectorAll("input").length<=2)}function dayCells(popup){const isWeek2=el=>/week(?!end|day)|-cw\b/i.
test(classOf(el))||Boolean(el.closest("th,[role=rowheader],[class*=weekwrapper],[class*=week-col],[class*=cell-week]"));return[...popup.querySelectorAll(":not(o\
ption)")].filter(el=>!el.firstElementChild&&/^\s*\d\d?\s*$/.test(el.textContent??"")&&isShown(el)&&!isWeek2(el))}function pickerOf(field2){const own=field2.getBoundingClientRect();
const popups=new Set(queryAll(POPUPS).filter(isShown).flatMap(el=>lineage(el).findLast(box=>!box.contains(field2)&&isPlaced(box)&&box.clientHeight>own.height)??
[]));return[...popups].find(popup=>{const box=popup.getBoundingClientRect();const gap=Math.max(box.top-own.bottom,own.top-box.bottom,box.left-own.right,own.left-
box.right);return gap<=MAX_GAP4&&(DATE_CLASS.test(classOf(popup))||dayCells(popup).length>=MIN_DAYS)})}function press(el,types=["pointerdown","mousedown","point\
erup","mouseup","click"]){for(const type of types){const init={bubbles:true,cancelable:true,composed:true,view:window,detail:1,pointerType:"mouse",isPrimary:true};
el.dispatchEvent(type.startsWith("pointer")?new PointerEvent(type,init):new MouseEvent(type,init))}}async function openPicker(field2){if(!pickerOf(field2))press(
field2);for(let frames=0;frames<MAX_OPENING_FRAMES&&!pickerOf(field2);frames++)await nextFrame();return pickerOf(field2)}function textsOf(el){if(el instanceof HTMLSelectElement)
return[el.selectedOptions[0]?.label??""];if(el instanceof HTMLInputElement)return el.type==="number"?[el.value]:[];return[...el.childNodes].flatMap(node=>node instanceof
Text?[node.data]:node instanceof Element&&(isShown(node)||styleOf(node).display==="contents")?textsOf(node):[])}function shownMonth(picker){const text=textsOf(picker).
join(" ");return Number(/(?<!\d)\d{4}(?!\d)/.exec(text)?.[0])*12+Number(monthIn(text,languageOf(picker))?.month)-1}var isAtMonth=(picker,{year,month})=>shownMonth(
picker)===Number(year)*12+Number(month)-1;function turnerOf(picker,forward,byYear){return[...picker.querySelectorAll("button,a,th,[role=button],[class*=prev],[c\
lass*=next]")].find(el=>{const words2=`${classOf(el)} ${aria(el,"aria-label")} ${el.getAttribute("title")??""}`;const isDay=/\d/.test(el.textContent??"");return(forward?
/next/i:/prev/i).test(words2)&&/year|super/i.test(words2)===byYear&&!/disabled/i.test(words2)&&!isDay&&isShown(el)})}function setValue(el,value){el.value=value;
announce(el);el.dispatchEvent(new KeyboardEvent("keyup",{bubbles:true}))}async function setYear(picker,box,year){const[former,firstDay]=[box.value,dayCells(picker)[0]];
const days=()=>dayCells(picker).map(cell=>cell.textContent).join();const daysBefore=days();setValue(box,year);await nextFrame();const isRedrawn=!firstDay?.isConnected||
days()!==daysBefore;if(!isRedrawn)setValue(box,former);return isRedrawn}async function turn(picker,from,to){const[year,wantedYear]=[from,to].map(month=>String(Math.
floor(month/12)));const box=[...picker.querySelectorAll("select,input")].find(el=>isShown(el)&&el.value===year);const offersYear=box instanceof HTMLInputElement||
box instanceof HTMLSelectElement&&[...box.options].some(option=>option.value===wantedYear);if(year!==wantedYear&&offersYear&&await setYear(picker,box,wantedYear))
return true;const turner=Math.abs(to-from)>=12&&turnerOf(picker,to>from,true)||turnerOf(picker,to>from,false);if(turner)press(turner);return Boolean(turner)}async function turnTo(picker,wanted){
const deadline=performance.now()+TURNING_MS;for(let shown=shownMonth(picker);shown!==wanted;shown=shownMonth(picker)){if(Number.isNaN(shown)||performance.now()>
deadline||!await turn(picker,shown,wanted))return false;await Promise.resolve();for(let pauses=0;shownMonth(picker)===shown;pauses++){if(pauses===MAX_PAUSES)return false;
await pause()}}return true}function cellOfDay(picker,day){const cells=dayCells(picker);const first=cells.findIndex(cell2=>Number(cell2.textContent)===1);const cell=first<
0?void 0:cells[first+day-1];return Number(cell?.textContent)===day?cell:void 0}function setClock(picker,hour,minute){const boxOf3=unit=>[...picker.querySelectorAll(
"input")].find(el=>isShown(el)&&`${classOf(el)} ${aria(el,"aria-label")}`.toLowerCase().includes(unit));const half=()=>[...picker.querySelectorAll("span,button")].
find(el=>/^[AP]M$/.test(el.textContent??"")&&isShown(el));for(const[box,value]of[[boxOf3("hour"),half()?hour%12||12:hour],[boxOf3("minute"),minute]]){if(!box)return;
box.focus();setValue(box,String(value));box.blur()}const toggle=half();if(toggle&&toggle.textContent!==(hour<12?"AM":"PM"))press(toggle)}async function pickIn(picker,{
year,month,day,hour,minute}){if(year===void 0||month===void 0||day===void 0||!await turnTo(picker,year*12+month-1))return"unread";await nextFrame();const cell=cellOfDay(
picker,day);if(!cell)return"unread";if(lineage(cell).slice(0,3).some(el=>el.matches(":disabled,[aria-disabled=true]")||/disabled/i.test(classOf(el))))return"dis\
abled";press(cell);await nextFrame();if(hour!==void 0)setClock(picker,hour,minute??0);return"picked"}function confirmIn(picker){const button=[...picker.querySelectorAll(
"button:enabled")].find(el=>/^\s*(ok|apply|done|confirm)\s*$/i.test(el.textContent??"")&&isShown(el));if(button)press(button);return Boolean(button)}async function leavePicker(field2){
field2.dispatchEvent(new KeyboardEvent("keydown",{key:"Tab",code:"Tab",keyCode:9,bubbles:true,cancelable:true,composed:true}));await Promise.resolve();field2.blur();
await nextFrame();const picker=pickerOf(field2);if(!picker)return;if(picker.contains(document.activeElement))document.activeElement.blur();const above=lineage(field2).
slice(0,WIDGET_DEPTH2+1);const widget2=above.findLastIndex(el=>el===field2||/pick|date/i.test(classOf(el))&&el.querySelectorAll("input").length<=2);press(lineage(
field2)[widget2+1],["pointerdown","mousedown","pointerup","mouseup"]);await nextFrame()}var SHOWN_LENGTHS=[4e3,16e3,1e5];var MIN_SHARED=6;var CUT_CONTEXT=16;var ADVICE="change a part with replace, or get all of it with read. To put this text in its\
 place, empty the field first";function pairsOf(text){const words2=text.match(/[\p{L}\p{N}_]+/gu)??[];return new Set(words2.slice(1).map((word,i)=>`${words2[i]}\
 ${word}`))}function isExcerpt(text,shown,whole){const[typed,seen,all]=[text,shown,whole??shown].map(pairsOf);const kept=[...typed].filter(pair=>all.has(pair)).
length;if(kept<Math.max(Math.min(MIN_SHARED,seen.size),Math.min(typed.size,seen.size)/2,1)||kept>2*seen.size)return false;if(whole===void 0)return text.length<2*
shown.length;const unseen=[...all].filter(pair=>!seen.has(pair));if(!unseen.length)return whole.length>2*shown.length&&text.length<(whole.length+shown.length)/2;
return unseen.filter(pair=>typed.has(pair)).length<unseen.length/4}function isCut(text,whole){const at=text.lastIndexOf("\u2026");const lead=text.slice(Math.max(
0,at-CUT_CONTEXT),Math.max(0,at));const from=lead.length===CUT_CONTEXT&&!whole.includes(`${lead}\u2026`)?whole.indexOf(lead):-1;const rest=from<0?"":whole.slice(
from+CUT_CONTEXT).trim();return rest.length>CUT_CONTEXT&&!text.includes(rest.slice(-CUT_CONTEXT))}function hasMask(text,whole,shown){const masks=shown===whole?[]:
shown.match(/\*{3,}(?: \d{4})?|^\*+$/g)??[];return masks.some(mask=>text.includes(mask)&&!whole.includes(mask))}function refuseExcerpt(text,{whole,drawn,masked,
secret}){const known3=whole??drawn??"";if(hasMask(text,known3,masked??maskCards(known3))||secret&&text!==known3&&/^\*{3,}(?: \d{4})?$/.test(text)){throw new Refusal(
"would get the stars of a mask in place of what they hide; type the real value, or change a part with replace")}if(drawn!==void 0&&isExcerpt(text,drawn,whole))throw new Refusal(
`draws only a part of its text, and this text would drop the rest; ${ADVICE}`);const isStart=drawn===void 0&&SHOWN_LENGTHS.some(length=>known3.length>length&&isExcerpt(
text,known3.slice(0,length),known3));if(isStart||isCut(text,known3))throw new Refusal(`holds ${known3.length} characters, and this text is only a part of them; ${ADVICE}`)}var MAX_TOLD_CHARS=400;var MAX_PAUSES2=5;var WIDGET_DEPTH3=4;var MAX_TAGS_CHARS=2e3;var MAX_SINK_WIDTH=14;var inspectTyped;var noteTyping=inspect2=>void(inspectTyped=
inspect2);var lastInspection=()=>inspectTyped;var awaitAnswer=()=>pauseWhileBusy(MAX_PAUSES2);var forReply=held=>held?{...held,value:held.value.slice(0,MAX_TOLD_CHARS).
toWellFormed()}:null;async function typedOutcome(settled){if(!settled&&inspectTyped)await awaitAnswer();return forReply(inspectTyped?.())}var widgetsOf=field2=>lineage(
field2).slice(0,WIDGET_DEPTH3+1);function widgetTextOf(field2){const widget2=widgetsOf(field2).findLast(el=>el.querySelectorAll("input:not([type=hidden]),textar\
ea").length<=1);return essence(widget2 instanceof HTMLElement?widget2.innerText:"")}function becameTags(field2,typed,held){if(typed.length>MAX_TAGS_CHARS||!/[\s,;]/.
test(typed))return false;const words2=typed.split(/[\s,;]+/).map(essence);const tags=words2.findIndex((_,i)=>words2.slice(i+1).join("")===essence(held))+1;const shown=widgetTextOf(
field2);return tags>0&&words2.slice(0,tags).every(word=>shown.includes(word))}function passedOn(field2,typed){const[held,wanted]=[field2.value,typed].map(essence);
if(!held&&(field2.disabled||!field2.checkVisibility()||field2.autocomplete==="one-time-code"))return true;if(focused()!==field2&&held.length<wanted.length){const inputs=[
...widgetsOf(field2).at(-1)?.querySelectorAll("input")??[]];if(essence(inputs.slice(inputs.findIndex(input=>input===field2)).map(input=>input.value).join("")).startsWith(
wanted))return true}return becameTags(field2,typed,field2.value)}function completed(field2,typed){const{value,selectionStart:start3,selectionEnd:end2}=field2;const offersRest=Boolean(
start3)&&start3!==end2&&end2===value.length&&essence(value.slice(0,start3??0))===essence(typed);const suggests=aria(field2,"role")==="combobox"||/inline|list|both/.
test(aria(field2,"aria-autocomplete"));return offersRest||suggests&&new RegExp("\\p{L}","u").test(typed)&&essence(value).includes(essence(typed))}function rewroteDate(field2,typed,before){
const moment=parseISO(typed);if(!moment)return"no";const language=languageOf(field2);const notations=notationsOf(before,language);const notation=notations.length===
1?notations[0]:"";if(shows(field2.value,moment,language,notation))return"yes";return mayShow(field2.value,moment,language,notation)?"maybe":"no"}function heldIn(field2,typed,before){
if(!field2.isConnected)return void 0;const{value,type}=field2;const same=value===typed||/^(number|range)$/.test(type)&&value!==""&&Number(value)===Number(typed)||
type==="color"&&value===typed.toLowerCase();const holdsDate=rewroteDate(field2,typed,before);const altered=!same&&altersText(typed,value,before)&&holdsDate!=="y\
es"&&!completed(field2,typed)&&!passedOn(field2,typed);return{value:shownValue(field2),same,altered,advice:holdsDate==="maybe"?UNKNOWN_ORDER:void 0}}function expectAtFocus(text){
inspectTyped=void 0;const el=focused();const editor=el&&editorAround(el);if(editor){const shown=shownContent(editor);refuseExcerpt(text,shown.partial?{whole:modelContent(
editor)?.text,drawn:shown.text}:{whole:shown.text})}else if(el instanceof HTMLTextAreaElement||el instanceof HTMLInputElement&&/^(text|search|url|tel|email|password|number)$/.
test(el.type)){if(el.offsetWidth>MAX_SINK_WIDTH&&!el.closest(".xterm")&&!(el.readOnly&&aria(el,"role")))expectInField(el,text)}else if(el instanceof HTMLElement&&
el.isContentEditable&&aria(el,"role")!=="spinbutton"){const before=textWithin2([el]);if(essence(String(getSelection()))===essence(before))refuseExcerpt(text,{whole:before});
inspectTyped=()=>{const now=el.isConnected&&focused()===el&&/^[\p{L}\p{N} ]+$/u.test(text)?textWithin2([el]):void 0;return now===void 0?void 0:{value:maskCards(
now),same:true,altered:!essence(now).includes(essence(text))&&!becameTags(el,text,now)}}}}function expectInField(field2,text){const{value:before,selectionStart:start3,
selectionEnd:end2}=field2;const replacesAll=start3===null?String(getSelection())===before:end2===before.length&&start3===0;if(replacesAll)refuseExcerpt(text,{whole:before,
masked:shownValue(field2),secret:secretLabel(field2,"")!==""});const whole=replacesAll?text:before.slice(0,start3??before.length)+text+before.slice(end2??before.
length);inspectTyped=()=>{const held=heldIn(field2,whole,before);const wentWithin=!replacesAll&&field2.value!==before&&(start3===null||field2.value.length===before.
length)&&essence(field2.value).includes(essence(text));const isUnfinished=field2.type==="number"&&/^[-+.]*$|[.,e]$/.test(text);return held&&{...held,altered:held.
altered&&!wentWithin&&!isUnfinished}}}var inspections=new WeakMap;var selfFocused;var filled=new WeakSet;function noteFilling(el){selfFocused=focused()===el&&!filled.has(el)?el:void 0}function inspectionOfChoice(select){
const choice=()=>[...select.selectedOptions].map(option=>option.label.trim()).join(" | ");const made=choice();return()=>select.isConnected&&select.checkVisibility()&&
!select.disabled?{value:choice(),same:true,altered:choice()!==made}:void 0}function inspectionOfText(el){const inspect2=lastInspection();const text=el instanceof
HTMLInputElement?essence(el.value):"";const before=text&&widgetTextOf(el);return()=>{const held=inspect2?.();return held?.altered&&held.value===""&&text!==""&&!before.
includes(text)&&widgetTextOf(el).includes(text)?void 0:held}}function keepFilled(id,typed){const[el,control]=[live.get(id)?.el,controlOf(id)];if(!el)return;if(typed)
inspections.set(el,inspectionOfText(control));else if(control instanceof HTMLSelectElement)inspections.set(el,inspectionOfChoice(control));else inspections.delete(
el);if(control!==selfFocused)filled.add(control)}function needsItsFocus(el){const suggests=el.type==="search"||/combobox|searchbox/.test(aria(el,"role"))||!/^(|none)$/.
test(aria(el,"aria-autocomplete"));return suggests||el===selfFocused&&!el.form||!el.form&&lineage(el).some(box=>aria(box,"role")==="gridcell")}async function leaveAndReturn(){
const el=focused();if(!(el instanceof HTMLInputElement||el instanceof HTMLTextAreaElement)||needsItsFocus(el))return;el.blur();await awaitAnswer();if(focused()===
document.body)el.focus({preventScroll:true})}function filledOutcome(id){const el=live.get(id)?.el;return forReply(el&&inspections.get(el)?.())}function fieldsWithin(el){if(isField(el)||isEditor(el))return[el];return flatChildren(el).flatMap(node=>node instanceof Element?fieldsWithin(node):[])}function controlOf(id){
const el=elementOf(id);const inner=fieldsWithin(el).filter(e=>e.checkVisibility());return standsInFor(el)??(inner.length===1&&!/checkbox|switch|radio/.test(aria(
el,"role"))?inner[0]:el)}var widgetAround=el=>lineage(el).slice(0,3).findLast(e=>/dropdown|(^|[\s_-])select\d?($|[\s_-])/i.test(e.getAttribute("class")??""));function inspect(id){
const el=controlOf(id);noteFilling(el);const role=live.get(id)?.about?.role??"";const type=el instanceof HTMLInputElement?el.type:"";if(type==="checkbox"||type===
"radio"||/checkbox|radio$|switch/.test(role)){return{kind:type==="radio"||role.endsWith("radio")?"radio":"box",on:type?el.checked:aria(el,"aria-checked")==="tru\
e"}}if(el instanceof HTMLSelectElement)return{kind:"select",on:el.multiple};if(type==="file")return{kind:"file",on:el.multiple};const opens=isDropdown(live.get(
id)?.about)||isOpener(live.get(id)?.about)||/^(combobox|listbox|menu|radiogroup|tablist)$/.test(role)||!/^(|false)$/.test(aria(elementOf(id),"aria-haspopup"));const inWidget=Boolean(
widgetAround(el));const editable=isField(el)&&!el.readOnly||isEditor(el);if(editable)return{kind:/^(text|search)$/.test(type)&&!el.hasAttribute("list")&&(opens||
inWidget)?"suggesting":"text"};if(opens||inWidget)return{kind:"picker"};return{kind:role==="link"&&!el.matches('[href="#"],[href^="javascript:"],[aria-expanded]')?
"link":"text"}}function announce(el){el.dispatchEvent(new Event("input",{bubbles:true,composed:true}));el.dispatchEvent(new Event("change",{bubbles:true}))}var FIELDS2="[role=spinbutton],select,input:is(:not([type]),[type=text],[type=number],[type=tel])";var GROUP_DEPTH=5;var MAX_FIELDS=16;var MAX_PART_CHARS=4;var UNIT_WORDS=[
["year",/^(year|yyyy|yy|jahr|jjjj|année|año|ano|anno|jaar|aaaa|1i|год|年|년)$/],["month",/^(month|monat|mois|mes|mês|mese|maand|2i|месяц|月|월)$/],
["day",/^(day|dd|tag|tt|jour|día|dia|giorno|dag|3i|день|日|일)$/],["hour",/^(hours?|hh|stunden?|heures?|horas?|ore|uur|4i|時|时|시)$/],["minute",/^(minutes?|minuten|minutos?|minuti|minuut|5i|分|분)$/],
["second",/^(seconds?|ss|sekunden?|secondes?|segundos?|秒|초)$/],["half",/^(meridiem|dayperiod|period|ampm|am|aa)$/]];function unitOf(el){const attributes2=(...names)=>names.
map(name=>el.getAttribute(name)??"");const labels=labelsOf(el).map(label=>label.textContent??"");const unitNamed=word=>UNIT_WORDS.find(([,pattern])=>pattern.test(
word))?.[0];const shown=[...attributes2("data-type","autocomplete","aria-label"),...labels,...attributes2("placeholder")].flatMap(wordsIn);const written=attributes2(
"name","id").flatMap(name=>wordsIn(name.replace(/(?<=[a-z])(?=[A-Z])/g," ")).slice(-1));const placeholder={MM:"month",mm:"month"}[el.getAttribute("placeholder")??
""];const byRange={31:"day",9999:"year",23:"hour"}[aria(el,"aria-valuemax")];return[...shown,...written].map(unitNamed).find(Boolean)??placeholder??byRange}function gatherFields(el,found){
if(el.matches(FIELDS2))found.push(el);else for(const node of flatChildren(el))if(node instanceof Element&&found.length<=MAX_FIELDS&&aria(node,"aria-hidden")!=="\
true"&&(node.checkVisibility()||node.firstElementChild))gatherFields(node,found);return found}function segmentsIn(group){const fields=gatherFields(group,[]).filter(
el=>el.checkVisibility());return fields.length>MAX_FIELDS?[]:fields.flatMap(el=>{const unit=unitOf(el);return unit?[{el,unit}]:[]})}function takesOnlyAPart(el){
if(el instanceof HTMLSelectElement)return[...el.options].every(option=>!/\d[-:/.]\d/.test(option.label));if(!(el instanceof HTMLInputElement))return true;return el.
type==="number"||aria(el,"role")==="spinbutton"||(el.maxLength>0?el.maxLength:el.size)<=MAX_PART_CHARS}function segmentsFor(el,moment){if(!el.matches(FIELDS2)){
const held=segmentsIn(el);return held.length>1?held:[]}if(!moment||!takesOnlyAPart(el)||!unitOf(el))return[];const leading=moment.year===void 0?["hour","minute"]:
["year","month"];for(const group of lineage(el).slice(1,GROUP_DEPTH+1)){const all=segmentsIn(group);const own=all.slice(all.findIndex(segment=>segment.el===el));
const end2=own.findIndex(({unit},i)=>own.findIndex(earlier2=>earlier2.unit===unit)<i);const segments=end2<0?own:own.slice(0,end2);if(segments[0]?.el===el&&leading.
every(unit=>segments.some(segment=>segment.unit===unit)))return segments}return[]}function textOf3(el){if(el instanceof HTMLSelectElement)return el.selectedOptions[0]?.
label??"";return(el instanceof HTMLInputElement?el.value:el.textContent??"").replace(new RegExp("\\p{Cf}","gu"),"").trim()}function agrees({el,unit},text,wanted){
if(unit==="half")return text[0]?.toUpperCase()===wanted;const month=unit==="month"?monthIn(text,languageOf(el))?.month:void 0;return(month??parseInt(text,10))===
Number(wanted)}function textsFor(segments,moment){const units=segments.map(({unit})=>unit);if(new Set(units).size<units.length)throw new Refusal("holds several \
dates; fill each by the ref of its first part");const needed=["year","month","day","hour","minute"];if(needed.some(unit=>units.includes(unit)!==(moment[unit]!==
void 0))||moment.second&&!units.includes("second")){const form=[units.includes("year")&&(units.includes("day")?"YYYY-MM-DD":"YYYY-MM"),units.includes("hour")&&"\
HH:MM"];throw new Refusal(`is a field in parts and takes ${form.filter(Boolean).join("T")}`)}return segments.map(({el,unit})=>{if(unit==="half")return(moment.hour??
0)<12?"A":"P";const number=unit==="hour"&&units.includes("half")?(moment.hour??0)%12||12:moment[unit]??0;const isShortYear=unit==="year"&&el instanceof HTMLInputElement&&
(el.maxLength===2||/^yy$/i.test(el.placeholder));return String(isShortYear?number%100:number).padStart(2,"0")})}async function ready(segment,text){const{el}=segment;
el.focus();if(el instanceof HTMLSelectElement){const index2=[...el.options].findIndex(option=>!option.disabled&&agrees(segment,option.label,text));if(index2<0)return false;
el.selectedIndex=index2;announce(el);return false}await nextFrame();if(el instanceof HTMLInputElement)el.select();return focused()===el}async function*enterEach(segments,texts){
const holds=(segment,i)=>agrees(segment,textOf3(segment.el),texts[i]);for(let round2=0;round2<2&&!segments.every(holds);round2++){for(const[i,segment]of segments.
entries()){if(!holds(segment,i)&&await ready(segment,texts[i]))yield{keys:texts[i]}}await nextFrame()}noteTyping(()=>{const same=segments.every(holds);const value=segments.
map(({el,unit})=>`${unit} ${textOf3(el)||"empty"}`).join(", ");return segments.every(({el})=>el.isConnected)?{value,same,altered:!same}:void 0})}var enterSegments=(segments,moment)=>enterEach(
segments,textsFor(segments,moment));var entry;var isTextBox=el=>el instanceof HTMLInputElement&&/^(text|tel)$/.test(el.type)&&secretLabel(el,"")==="";function statedBy(field2){const shown=[field2.
value,field2.placeholder,aria(field2,"aria-label"),field2.title,...labelsOf(field2).map(label=>label.textContent??"")];const options=[field2,field2.parentElement].
flatMap(el=>[...el?.attributes??[]].filter(({name})=>/format/.test(name))).map(({value})=>statedNotation(value));return[...shown.map(statedNotation),...options.
filter(notation=>!/(?<!Y)YY(?!Y)/.test(notation))].find(Boolean)??""}var DateField=class{advice="";picked="";constructor(el,text,hasPicker){this.el=el;this.text=
text;this.hasPicker=hasPicker;this.moment=parseISO(text);this.language=languageOf(el);this.notations=statedBy(el)?[statedBy(el)]:notationsOf(el.value,this.language);
this.example=/\d/.test(el.value)?el.value:""}get notation(){return this.notations.length===1?this.notations[0]:""}get mayHoldDate(){const{el,moment}=this;return el.
value===this.text||(moment?mayShow(el.value,moment,this.language,this.notation):!altersText(this.text,el.value))}get holdsDate(){const{el,moment}=this;return this.
mayHoldDate&&(!moment||el.value===this.picked||shows(el.value,moment,this.language,this.notation)||el.value===this.text)}async*type(text){for(const input of this.
hasPicker?[{whole:text},{keys:text}]:[{keys:text},{whole:text}]){this.el.focus();await awaitAnswer();if(focused()!==this.el)return;this.el.select();yield input;
await awaitAnswer();const tookIt=this.mayHoldDate;if(this.hasPicker)await this.leave();if(tookIt||this.mayHoldDate)return}}async leave(){await leavePicker(this.
el);await awaitAnswer()}async pick(){const picker=this.moment?.day!==void 0&&this.hasPicker?await openPicker(this.el):void 0;const before=this.el.value;const openedAtMonth=picker&&
this.moment&&isAtMonth(picker,this.moment);const outcome=picker&&this.moment?await pickIn(picker,this.moment):"unread";if(outcome==="disabled")this.advice="its \
calendar does not offer that day";if(outcome==="picked"&&picker&&pickerOf(this.el)&&confirmIn(picker))await nextFrame();if(picker)await this.leave();if(outcome===
"picked"&&(this.el.value!==before||openedAtMonth))this.picked=this.el.value;return outcome==="disabled"||outcome==="picked"&&this.holdsDate}async*enter(){const{
el,moment,notation,language}=this;const written=moment?notation&&write(moment,notation,language):this.text;if(el.readOnly||!written&&this.notations.length>1){await this.
pick()}else if(written||!moment){yield*this.type(written)}else if(moment.hour===void 0){if(!await this.pick())yield*this.type(this.text)}else{const day=moment.day===
void 0?"":"YYYY-MM-DD ";if(!moment.second)yield*this.type(write(moment,`${day}HH:mm`,language));if(!this.mayHoldDate)yield*this.type(write(moment,`${day}HH:mm:s\
s`,language));if(!this.holdsDate)await this.pick()}if(this.hasPicker&&pickerOf(el))await this.leave()}held(){const{el,example,notation}=this;const usual=notation?
`it takes a date as ${notation}, and may refuse some`:`type the date as the field writes one${example?`, such as ${JSON.stringify(example)}`:""}`;const doubt=this.
mayHoldDate&&!this.holdsDate?UNKNOWN_ORDER:"";const advice=this.advice||doubt||(el.readOnly?"click it, and pick the date in its calendar":usual);return el.isConnected?
{value:el.value,same:el.value===this.text,altered:!this.holdsDate,advice}:void 0}};function takesDate(id,text){const[el,moment]=[controlOf(id),parseISO(text)];return segmentsFor(
el,moment).length>0||isTextBox(el)&&moment?.day!==void 0&&(isMarkedAsPicker(el)||statedBy(el)!=="")}async function entryFor(el,text){const moment=parseISO(text);
if(!isTextBox(el)||el.readOnly&&!moment)return void 0;el.focus();await nextFrame();await awaitAnswer();if(el.readOnly&&moment?.day!==void 0)await openPicker(el);
if(focused()!==el&&!pickerOf(el))return void 0;const field2=new DateField(el,text,isMarkedAsPicker(el)||Boolean(pickerOf(el)));const isMasked=el.value.includes(
"_")&&field2.notations.length>0;if(!field2.hasPicker&&(el.readOnly||!moment||!statedBy(el)&&!isMasked))return void 0;if(!field2.hasPicker&&field2.notations.length>
1)throw new Refusal(`does not say whether it takes ${field2.notations.join(" or ")}; type the date in the order that the page uses`);noteTyping(()=>field2.held());
return field2.enter()}async function beginDate(id,text){confirmUnchanged();const moment=parseISO(text);const el=controlOf(id);const segments=segmentsFor(el,moment);
entry=segments.length?enterSegments(segments,moment??{}):await entryFor(el,text);return Boolean(entry)}async function nextDateInput(){return(await entry?.next())?.
value??null}function focusDate(id){const el=controlOf(id);if(isTextBox(el)&&!segmentsFor(el,{year:0}).length)el.focus()}var DIALOGS="dialog[open],[role=dialog],[role=alertdialog]";var POPUPS2=`${DIALOGS},[role=menu],[role=listbox]`;var BUTTONS="button,a,[role=button],[onclick],in\
put[type=button],input[type=submit]";var DISMISSES=/^(×|✕|x|ok(ay)?)$|close|dismiss|got it|reject|decline|accept|agree|cancel|skip|no thanks|not now/i;var BACKDROP_SHARE=.6;
var GRID2=9;var MAX_BUTTONS=100;var MAX_OFFERED=30;var wordsOn=el=>el instanceof HTMLElement?tidy(el.innerText.slice(0,200)):"";function fillsView(el){const{width,
height}=el.getBoundingClientRect();return el===document.documentElement||width>=innerWidth*BACKDROP_SHARE&&height>=innerHeight*BACKDROP_SHARE}var isOnTop2=el=>visibleBoxes(
el).some(box=>lineage(elementAt(box.x+box.width/2,box.y+box.height/2)).includes(el));function panelOver(backdrop,behind){const shared=new Set([...behind,...lineage(
backdrop)]);const counts=new Map;for(let i=0;i<GRID2*GRID2;i++){const path2=lineage(elementAt(innerWidth*(i%GRID2+.5)/GRID2,innerHeight*(Math.floor(i/GRID2)+.5)/
GRID2));const own=path2.filter(el=>!shared.has(el));const box=path2.includes(backdrop)?own.at(-1):own.findLast(isPlaced);if(box)counts.set(box,(counts.get(box)??
0)+1)}return[...counts].sort((a,b)=>b[1]-a[1]).find(([box])=>wordsOn(box))?.[0]}function layerOf(hit,behind){if(!fillsView(hit))return void 0;const popup=queryAll(
POPUPS2).findLast(el=>!behind.includes(el)&&recOf(el)?.about&&lineage(el).some(isPlaced)&&isOnTop2(el));const speaks=recOf(hit)?.about?.name||[...hit.childNodes].
some(node=>node instanceof Text&&node.data.trim());return speaks?void 0:popup??panelOver(hit,behind)}var buttonsIn=holder=>[...holder?.querySelectorAll(BUTTONS)??
[]].slice(0,MAX_BUTTONS).flatMap(el=>recOf(el)??[]).filter(rec=>rec.about);var dismisses=rec=>DISMISSES.test(rec.about?.name||(rec.el.getAttribute("class")??""));
function describeLayer(layer,at,backdrop){const about=recOf(layer)?.about;const heading=layer.querySelector("h1,h2,h3,h4,h5,h6,[role=heading]");const text=about?.
name||heading&&wordsOn(heading)||wordsOn(layer);const controls=/menu|listbox/.test(aria(layer,"role"))?[]:buttonsIn(layer).filter(dismisses);return{role:about?.
role||"panel",text,controls:controls.slice(0,MAX_OFFERED).map(rec=>rec.id),at,backdrop,popup:!backdrop}}function waysPast(cover){const buttons=buttonsIn(cover.at(
-1));const hit=cover.flatMap(el=>recOf(el)??[]);return[...buttons.filter(dismisses),...hit.filter(rec=>CONTROLS.has(rec.about?.role??"")),...hit,...buttons].slice(
0,MAX_OFFERED).map(rec=>rec.id)}function describeCover(path2,target,at){const behind=lineage(target);const own=path2.filter(el2=>!behind.includes(el2));const popup=own.
findLast(el2=>el2.matches(POPUPS2));const layer=popup??layerOf(path2[0],behind);if(layer)return describeLayer(layer,at,!popup);const named=own.map(el2=>recOf(el2)?.
about).findLast(about=>about?.name);const controls=waysPast(own);if(named)return{role:named.role||"element",text:named.name,controls,at};const el=own.at(-1)??path2[0];
const selector=el.localName+(el.id?`#${el.id}`:el.classList[0]?`.${el.classList[0]}`:"");return{role:"element",text:own.length&&wordsOn(el)||selector,controls,at}}var SPACED_LETTER=String.raw`[[\p{L}\p{N}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]`;var WORD_EDGE=`(?:(?<!${SPACED_LETTER})|(?!${SPACED_LETTER})\
)`;function placedText(el){const places=[];const text=textWithin2([el],(node,offset)=>places.push([node,offset]));return{text,places}}function rangeOf(places,from,to){
const[node,offset]=places[to-1];const end2=node instanceof Text?[node,offset+1]:places[to]??[node,offset];const range=new Range;range.setStart(...places[from]);
range.setEnd(...end2);return range}function occurrencesOf(text,words2){const pattern=WORD_EDGE+words2.trim().replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&").replace(/\s+/g,
"\\s+")+WORD_EDGE;const[exact,loose]=["gv","giv"].map(flags=>[...text.matchAll(new RegExp(pattern,flags))]);return(exact.length?exact:loose).map(match=>({from:match.
index,to:match.index+match[0].length}))}function editingHostOf(el){let host=el;while(host!==document.body&&host.parentElement?.isContentEditable)host=host.parentElement;
return host}function rangeOfWords(el,{text:words2,nth}){const{text,places}=placedText(el);const found=occurrencesOf(text,words2);if(!found.length&&el.parentElement?.
isContentEditable)return void 0;if(!found.length)throw new Refusal("does not spell those words so; give them as it shows them");if(found.length>1&&!nth)throw new Refusal(
`has those words ${found.length} times; add nth`);const one=found.at(nth>0?nth-1:nth);if(!one)throw new Refusal(`has those words only ${found.length===1?"once":
`${found.length} times`}`);return rangeOf(places,one.from,one.to)}function stretchOf(part,places){const isWithin2=([node])=>node instanceof Text&&part.contains(
node);const from=places.findIndex(isWithin2);if(from>=0)return{from,to:places.findLastIndex(isWithin2)+1};const around=new Range;around.selectNode(part);const before=places.
findLastIndex(place=>around.comparePoint(...place)<0)+1;return{from:before,to:before}}var TICK_BOXES="input:is([type=checkbox i],[type=radio i])";var WIDGET_DEPTH4=3;var MAX_WIDGET_HEIGHT=80;var isTickBox=el=>el.matches(TICK_BOXES);var isControl=el=>CONTROLS.
has(recOf(el)?.about?.role??"");var isPage=el=>el===document.body||el===document.documentElement;var ignoresPointer=el=>styleOf(el).pointerEvents==="none";var takesClicks=el=>!isPage(
el)&&(isControl(el)||facts.listening.has(el)||styleOf(el).cursor==="pointer");function leadsToSamePlace(el,path2){if(!(el instanceof HTMLAnchorElement)||!el.href||
el.matches('[href="#"],[href=""],[href^="javascript:"]'))return false;return path2.some(e=>e instanceof HTMLAnchorElement&&e.href===el.href)}function drawsInput(el,path2){
if(!(el instanceof HTMLInputElement||el instanceof HTMLTextAreaElement))return false;const widget2=lineage(el).slice(1,WIDGET_DEPTH4+1).find(ancestor=>path2.slice(
1,WIDGET_DEPTH4+1).includes(ancestor));if(!widget2||widget2===document.body||widget2.clientHeight>MAX_WIDGET_HEIGHT)return false;const drawing2=path2.slice(0,path2.
indexOf(widget2));if(drawing2.some(e=>isControl(e)||styleOf(e).position==="fixed"||e instanceof HTMLLabelElement&&e.control))return false;return!isTickBox(el)||
widget2.querySelectorAll(TICK_BOXES).length===1||el.nextElementSibling===drawing2.at(-1)}function takesClicksForTile(el,hit){if(!(hit instanceof HTMLElement)||hit.
firstElementChild||hit.textContent?.trim()||isField(hit)||!takesClicks(hit))return false;const{position,backgroundColor,backgroundImage}=styleOf(hit);const tile=hit.
offsetParent;if(position!=="absolute"||backgroundColor!=="rgba(0, 0, 0, 0)"||backgroundImage!=="none"||!tile)return false;const above=lineage(el);const within=above.
slice(0,Math.max(above.indexOf(tile),0));const isSmall=tile.clientWidth*tile.clientHeight<innerWidth*innerHeight/4;return!isPage(tile)&&isSmall&&within.length>0&&
!within.some(e=>isControl(e)||facts.listening.has(e))}function standsFor(el,path2){const[hit]=path2;if(labelsOf(el).some(label=>path2.includes(label))||leadsToSamePlace(
el,path2))return true;if(!lineage(el).includes(hit))return drawsInput(el,path2)||takesClicksForTile(el,hit);if(shadowOf(hit)&&el.getRootNode()!==hit.getRootNode())
return true;return ignoresPointer(el)&&!(isPage(hit)&&ignoresPointer(document.body??hit))&&el.checkVisibility({opacityProperty:true})}var hits=(el,path2)=>path2.
includes(el)||path2.length>0&&standsFor(el,path2);function losesPress(el,path2){const above=lineage(el);const passed=above.slice(0,Math.max(above.indexOf(path2[0]),
0));const control=passed.find(e=>ignoresPointer(e)&&(isControl(e)||facts.listening.has(e)));if(!control||labelsOf(control).some(label=>path2.includes(label)))return false;
if(styleOf(path2[0]).cursor==="not-allowed")return true;const holders2=path2.slice(0,WIDGET_DEPTH4).filter(e=>takesClicks(e)||e===path2[0]&&shadowOf(e)&&control.
getRootNode()===shadowOf(e));if(isField(control)||/checkbox|radio|switch|combobox/.test(recOf(control)?.about?.role??""))return holders2.length===0;const words2=control.
textContent?.trim();return!holders2.some(e=>(shadowOf(e)??e).textContent?.trim()===words2||shadowOf(e)&&e.textContent?.trim()==="")}var MAX_SCROLLBAR=20;var SAMPLES=[[.5,.5],[.25,.5],[.75,.5],[.5,.2],[.5,.8],[.04,.5],[.96,.5],[.1,.1],[.9,.9]];var elementAt=(x,y)=>innermostAt(document.elementFromPoint(
x,y),x,y);function innermostAt(el,x,y){for(let inner;el&&(inner=shadowOf(el)?.elementFromPoint(x,y))&&inner!==el&&lineage(inner).includes(el);)el=inner;return el}
function areaBox(area){const image=imageOf(area)?.getBoundingClientRect()??new DOMRect;const[x,y,radius,...more]=area.coords.split(/[\s,]+/).map(Number);const corners2=area.
shape.startsWith("circ")?[x-radius,y-radius,x+radius,y+radius]:[x,y,radius,...more];const[xs,ys]=[0,1].map(axis=>corners2.filter((_,i)=>i%2===axis));if(!more.length&&
!area.shape.startsWith("circ"))return image;return new DOMRect(image.left+Math.min(...xs),image.top+Math.min(...ys),Math.max(...xs)-Math.min(...xs),Math.max(...ys)-
Math.min(...ys))}function strokeBoxes(el){const shapes=[el,...el.querySelectorAll("path,line,polyline")].filter(e=>e instanceof SVGGeometryElement&&e.checkVisibility());
return shapes.slice(0,2).flatMap(shape=>[.5,.3,.7,.1].map(share=>{const{x,y}=shape.getPointAtLength(shape.getTotalLength()*share).matrixTransform(shape.getScreenCTM()??
void 0);return new DOMRect(x-1,y-1,2,2)}))}function onScreen(){const part=window===top?visualViewport:null;return part&&part.width<innerWidth-MAX_SCROLLBAR?new DOMRect(
part.offsetLeft,part.offsetTop,part.width,part.height):new DOMRect(0,0,innerWidth,innerHeight)}function forInput(spot){const{left,top:top3}=onScreen();return spot.
x===void 0||spot.y===void 0?spot:{...spot,x:spot.x-left,y:spot.y-top3}}var sized=list2=>[...list2].filter(box=>box.width>0&&box.height>0);function visibleBoxes(el){
let boxes=el instanceof HTMLAreaElement?[areaBox(el)]:sized(el.getClientRects());if(!boxes.length&&el instanceof SVGElement)boxes=strokeBoxes(el);if(!boxes.length){
const range=new Range;range.selectNodeContents(shadowOf(el)??el);boxes=sized(range.getClientRects())}return cutToScreen(boxes)}function cutToScreen(boxes){const screen=onScreen();
return boxes.slice(0,8).map(box=>{const[left,top3]=[Math.max(box.left,screen.left),Math.max(box.top,screen.top)];return new DOMRect(left,top3,Math.min(box.right,
screen.right)-left,Math.min(box.bottom,screen.bottom)-top3)}).filter(box=>box.width>=1&&box.height>=1)}var covers=(el,x,y)=>visibleBoxes(el).some(box=>x>=box.left-
1&&x<=box.right+1&&y>=box.top-1&&y<=box.bottom+1);function holders(id){const el=elementOf(id);if(search(el).cover&&el.checkVisibility({opacityProperty:true})&&styleOf(
el).pointerEvents!=="none")return[];const around=lineage(el).slice(1,8).filter(e=>{const box=e.getBoundingClientRect();return box.width>1&&box.height>1&&box.height<
innerHeight&&box.right>0&&box.left<innerWidth});return around.slice(0,3).flatMap(e=>recOf(e)?.id??[])}function shareOf(label){const parent=label?.parentElement;
const labels=[...parent?.children??[]].filter(child=>child instanceof HTMLLabelElement);const arePiled=labels.length>1&&labels.slice(0,-1).every(one=>styleOf(one).
position==="absolute"&&one.offsetParent===parent);if(!label||!parent||!arePiled)return void 0;const box=parent.getBoundingClientRect();const width=box.width/labels.
length;const index2=styleOf(parent).direction==="rtl"?labels.length-1-labels.indexOf(label):labels.indexOf(label);return new DOMRect(box.left+index2*width,box.top,
width,box.height)}function boxesToTry(el,range){if(range)return cutToScreen(sized(range.getClientRects())).map(box=>[el,box]);const labels=labelsOf(el);const share=isTickBox(
el)?shareOf(labels[0]):void 0;const pairs=(target,boxes)=>boxes.map(box=>[target,box]);const own=[el,...labels].flatMap(target=>pairs(target,[...visibleBoxes(target),
...target instanceof SVGElement?strokeBoxes(target):[]]));return share?[...pairs(labels[0],cutToScreen([share])),...own]:own}function liesOver(hit,target){if(!lineage(
target).includes(hit))return true;return hit===document.documentElement?styleOf(document.body??hit).pointerEvents==="none":styleOf(hit).position!=="static"}function search(el,range){
let second;let covered;for(const[target,box]of boxesToTry(el,range)){for(const[across,down]of SAMPLES){const[x,y]=[box.left+box.width*across,box.top+box.height*
down];const path2=lineage(elementAt(x,y));const depth=path2.indexOf(target);if(depth>=0){if(!path2.slice(0,depth).some(e=>e!==el&&isControl(e)))return{x,y};if(target===
el)second={x,y}}else if(path2.length&&standsFor(el,path2)){const spot={x,y,losesPress:losesPress(el,path2)};if(!spot.losesPress&&!isTickBox(el))return spot;if(!second||
second.losesPress)second=spot}else if(path2.length&&liesOver(path2[0],target)){covered??=[path2,target,{x,y}]}}}return second??(covered?{cover:describeCover(...covered)}:
{outside:true})}async function scrollTo(el,block,range){if(!block)return;const shown=[range?.startContainer.parentElement,el,...labelsOf(el),el.firstElementChild,
imageOf(el)].find(e=>e&&e.getBoundingClientRect().width>1)??el;shown.scrollIntoView({block,inline:block==="center"?"center":"nearest",behavior:"instant"});if(range&&
block==="center")centre(range,shown);await nextFrame()}function centre(range,holder){const scrollers=lineage(holder).filter(el=>scrolls(el));for(const box of scrollers)
box.scrollBy({top:range.getBoundingClientRect().top-box.getBoundingClientRect().top-box.clientHeight/2,behavior:"instant"});scrollBy({top:range.getBoundingClientRect().
top-innerHeight/2,behavior:"instant"})}async function reveal(id,block,words2){const el=elementOf(id);const range=words2?.text?rangeOfWords(el,words2):void 0;await scrollTo(
el,block,range);const[box]=range?cutToScreen(sized(range.getClientRects())):visibleBoxes(el);return box?forInput({x:box.left+box.width/2,y:box.top+box.height/2}):
{outside:true}}async function locate(id,block,words2){const el=elementOf(id);const range=words2?.text?rangeOfWords(el,words2):void 0;await scrollTo(el,block,range);
const above=lineage(el);for(const deadline=performance.now()+600;;await nextFrame()){const spot=search(el,range);const moving=movements().some(({effect})=>spot.
x===void 0||spot.losesPress||above.includes(effect.target));if(!moving||performance.now()>deadline)return forInput(spot)}}function frameMatrix(frame){let linear=new DOMMatrix;
for(const el of lineage(frame)){const{transform,rotate,scale,zoom}=styleOf(el);const own=new DOMMatrix(`${rotate.includes(" ")||rotate==="none"?"":`rotate(${rotate}\
)`} ${scale==="none"?"":`scale(${scale.split(" ").slice(0,2)})`} scale(${zoom})`).multiply(new DOMMatrix(transform));linear=new DOMMatrix([own.a,own.b,own.c,own.
d,0,0]).multiply(linear)}const{offsetWidth,offsetHeight,clientLeft,clientTop}=frame;const{paddingLeft,paddingTop}=styleOf(frame);const box=frame.getBoundingClientRect();
return new DOMMatrix().translate(box.left+box.width/2,box.top+box.height/2).multiply(linear).translate(clientLeft+parseFloat(paddingLeft)-offsetWidth/2,clientTop+
parseFloat(paddingTop)-offsetHeight/2)}function frameOf(doc){const frame=queryAll("iframe,frame").find(el=>frameDocs.get(el)===doc);if(!frame)throw new Refusal(
"is gone with its frame");return frame}function throughFrame(doc,points){const matrix=frameMatrix(frameOf(doc));return points.map(point=>matrix.transformPoint(point)).
map(({x,y})=>({x,y}))}function frameCorners(doc){const box=frameOf(doc).getBoundingClientRect();return[{x:box.left,y:box.top},{x:box.right,y:box.bottom}]}function hitFrame(doc,point){
const frame=frameOf(doc);const[spot]=throughFrame(doc,[point]);const path2=lineage(elementAt(spot.x,spot.y));if(path2[0]===frame)return forInput(spot);return path2.
length&&!lineage(frame).includes(path2[0])?{cover:describeCover(path2,frame,spot)}:{outside:true}}function corners(ids,anywhere){return ids.map(id=>{const el=live.
get(id)?.el;const box=el?.getBoundingClientRect();if(!el||!box?.width||!anywhere&&search(el).x===void 0)return null;return[{x:box.left,y:box.top},{x:box.right,y:box.
bottom}]})}function scrollerOf(el,vertical){const overflows2=e=>(vertical?e.scrollHeight-e.clientHeight:e.scrollWidth-e.clientWidth)>2;return lineage(el).find(e=>scrolls(
e)&&overflows2(e))}var scroller;function aimWheel(id,point,left,top3){const page2=document.scrollingElement??document.documentElement;if(!page2)throw new Refusal(
"the page is empty, so there is nothing to scroll");const vertical=top3!==0;const under=elementAt(point.x+onScreen().left,point.y+onScreen().top);const reached=scrollerOf(
under,vertical)??page2;if(id){const el=elementOf(id);const within=lineage(reached).includes(el)&&reached!==page2?reached:void 0;scroller=scrolls(el)?el:within??
scrollerOf(el,vertical)??page2}else{const moves=vertical?page2.scrollHeight>innerHeight+2:page2.scrollWidth>innerWidth+2;scroller=moves&&!focused()?.closest("di\
alog:modal,[aria-modal=true]")?page2:reached}if(scroller===reached&&!(under instanceof HTMLIFrameElement&&scroller===page2&&page2.scrollHeight>innerHeight+2))return true;
scroller.scrollBy({left,top:top3,behavior:"instant"});return false}function scrolled2(vertical){const{scrollTop,scrollLeft,scrollHeight,scrollWidth,clientHeight,
clientWidth}=scroller;return(vertical?[scrollTop,scrollHeight-clientHeight]:[scrollLeft,scrollWidth-clientWidth]).map(Math.round)}var SHARES=[.1,.3,.5,.7,.9];var overflows=el=>el.scrollHeight>el.clientHeight+2;function measure3(el){const area=Math.min(el.clientWidth,innerWidth)*Math.min(el.
clientHeight,innerHeight);return{shown:el.clientHeight,whole:el.scrollHeight,area}}function largestInnerScroll(){const under=SHARES.flatMap(x=>SHARES.flatMap(y=>lineage(
elementAt(x*innerWidth,y*innerHeight))));const boxes=[...new Set(under)].filter(scrolls);if(window!==top&&document.scrollingElement)boxes.push(document.scrollingElement);
return boxes.filter(overflows).map(measure3).sort((a,b)=>b.area-a.area)[0]??null}function innerScrollOf(id){const el=elementOf(id);const box=lineage(el).find(around=>scrolls(
around)&&overflows(around));if(!box)return null;const whole=box===el?el.scrollHeight:Math.round(el.getBoundingClientRect().height);return whole>box.clientHeight+
2?{...measure3(box),whole}:null}function overflowToTheLeft(){const page2=document.scrollingElement??document.documentElement;if(!page2)return 0;const{direction:direction2,
writingMode}=getComputedStyle(document.body??page2);const startsAtRight=writingMode==="horizontal-tb"?direction2==="rtl":writingMode.endsWith("-rl");return startsAtRight?
Math.max(0,page2.scrollWidth-page2.clientWidth):0}var MAX_SIBLINGS=30;var MIN_SPACER_WIDTH=60;var CONTENT4="img,svg,canvas,video,iframe,input,button";function isBlank(el,amongRows){return!holdsText(el)&&!el.matches(
CONTENT4)&&!el.querySelector(CONTENT4)&&(amongRows||styleOf(el).backgroundImage==="none")}function boxOf(el){const box=el.getBoundingClientRect();if(box.width||
box.height)return box;const content=new Range;content.selectNodeContents(el);return content.getBoundingClientRect()}function roomBeyond(row,sign,holder,scroller2){
const edgesOf=({top:top4,bottom})=>sign>0?[top4,bottom]:[-bottom,-top4];const next=el=>sign>0?el.nextElementSibling:el.previousElementSibling;let filled3=edgesOf(
boxOf(row))[1];let reached=filled3;let room=0;let amongRows=true;for(let el=row;el&&el!==scroller2.box;el=flatParent(el)){amongRows&&=el!==holder;reached=Math.max(
reached,edgesOf(boxOf(el))[1]);for(let sibling=next(el),count=0;sibling&&count<MAX_SIBLINGS;sibling=next(sibling),count++){const box=sibling.getBoundingClientRect();
const[near,far]=edgesOf(box);if(!box.height||far<=filled3)continue;if(isBlank(sibling,amongRows))reached=Math.max(reached,far);else if(!isPlaced(sibling)){room=
Math.max(room,reached-filled3);if(!amongRows||near<filled3-1)return room;filled3=reached=far}}}const top3=scroller2.edge-scroller2.position;return Math.max(room,
edgesOf({top:top3,bottom:top3+scroller2.range+scroller2.view})[1]-filled3)}function lacksCells(row,box){while(row.childElementCount===1)row=row.children[0];const cells=[
...row.children];const widths=cells.map(cell=>boxOf(cell).width);const isSpacer=i=>widths[i]>MIN_SPACER_WIDTH&&!holdsText(cells[i])&&!cells[i].firstElementChild;
const spacing=row instanceof HTMLTableRowElement?MIN_SPACER_WIDTH+2*cells.length:MIN_SPACER_WIDTH;return cells.some((_,i)=>isSpacer(i))||widths.reduce((sum,width)=>sum+
width,0)<box.scrollWidth-spacing}var SLACK2=8;var WHEEL_LEVELS=2;var MAX_BAR_HEIGHT=30;var MAX_BAR_CANDIDATES=300;var BAR_LEVELS=6;var page=()=>document.scrollingElement??document.documentElement;
function boxesAround(el){const above=lineage(el).slice(1);const fixed=above.findIndex(box=>styleOf(box).position==="fixed");if(fixed>=0)return above.slice(0,fixed+
1);const bodyScrolls=styleOf(document.documentElement).overflow!=="visible";return[...above.filter(box=>box!==document.documentElement&&(box!==document.body||bodyScrolls)),
page()]}var Scroller=class{isUnmeasured=false;constructor(box){this.box=box;const{display,flexDirection}=styleOf(box);this.isPage=box===page();this.startsAtBottom=
!this.isPage&&display.endsWith("flex")&&flexDirection==="column-reverse"}get edge(){return this.isPage?0:this.box.getBoundingClientRect().top+this.box.clientTop}get view(){
return this.box.clientHeight}get range(){return this.box.scrollHeight-this.box.clientHeight}get position(){return this.box.scrollTop+(this.startsAtBottom?this.range:
0)}get isHeard(){return askProbe("late")||(this.isPage?[window,document]:[this.box]).some(target=>askProbe("scrolls",target))}moveTo(position){this.box.scrollTo(
{top:position-(this.startsAtBottom?this.range:0),behavior:"instant"})}};var WheelScroller=class extends Scroller{constructor(box,within,drawn){super(box);this.within=
within;this.sizer=within.findLast(el=>el.getBoundingClientRect().height>Math.max(drawn,box.clientHeight)+box.clientHeight/2);this.isUnmeasured=!this.sizer}get range(){
return this.sizer?this.sizer.getBoundingClientRect().height-this.view:0}get position(){return this.sizer?this.edge-this.sizer.getBoundingClientRect().top:0}get isHeard(){
return true}moveTo(position){const target=this.within.find(el=>el.isConnected)??this.box;const deltaY=position-this.position;const{left,top:top3,width,height}=this.
box.getBoundingClientRect();const turn2={deltaY,clientX:left+width/2,clientY:top3+height/2,bubbles:true,cancelable:true,composed:true};if(deltaY)target.dispatchEvent(
new WheelEvent("wheel",turn2))}};function scrollerOf2(row,drawn){const boxes=boxesAround(row);for(const[i,box]of boxes.entries()){if(box===page())break;const{overflowY}=styleOf(
box);const range=box.scrollHeight-box.clientHeight;if(/auto|scroll/.test(overflowY)&&range>SLACK2)return new Scroller(box);if(!/hidden|clip/.test(overflowY))continue;
const{top:top3,bottom,height}=box.getBoundingClientRect();const cutsRows=range>SLACK2||drawn.top<top3-SLACK2||height<innerHeight&&drawn.bottom>=bottom-1;const listeners=cutsRows?
boxes.slice(0,i+1+WHEEL_LEVELS):height<innerHeight?[box]:[];if(listeners.some(el=>el!==page()&&askProbe("wheels",el)))return new WheelScroller(box,boxes.slice(0,
i),drawn.bottom-drawn.top);if(overflowY==="hidden"&&range>box.clientHeight/2)return new Scroller(box)}return new Scroller(boxes.at(-1)??page())}var SideScroller=class{constructor(box){
this.box=box;this.sign=styleOf(box).direction==="rtl"?-1:1}get range(){return this.box.scrollWidth-this.box.clientWidth}get position(){return this.sign*this.box.
scrollLeft}moveTo(position){this.box.scrollTo({left:this.sign*position,behavior:"instant"})}};var overflowsSideways=(box,overflow)=>box.scrollWidth-box.clientWidth>
SLACK2&&(box===page()||overflow.test(styleOf(box).overflowX));function barBeside(boxes){const near=boxes.slice(0,BAR_LEVELS).flatMap(box=>[...box.parentElement?.
children??[]].filter(el=>el!==box));const low=near.filter(el=>el.clientHeight<=MAX_BAR_HEIGHT&&!el.textContent?.trim());return low.flatMap(el=>[el,...el.querySelectorAll(
"*")]).slice(0,MAX_BAR_CANDIDATES).find(el=>overflowsSideways(el,/auto|scroll/))}function sideScrollerOf(row){const boxes=boxesAround(row);const inner=boxes.filter(
box2=>box2!==page());const box=inner.find(el=>overflowsSideways(el,/auto|scroll/))??barBeside(inner)??boxes.find(el=>overflowsSideways(el,/hidden/));return box&&
new SideScroller(box)}var FRAME_LIMIT_MS=1e3;var MAX_SIBLINGS2=2e3;var UNANCHORED_MS=3e3;var list;var undoings;var secondFrame;var unanchoring;function isPositioned(row,holder){const above=lineage(
row);return above.slice(0,above.indexOf(holder)).some(el=>isPlaced(el)||styleOf(el).transform!=="none")}function holderOf(rows){const above=new Set(lineage(rows[0]).
slice(1));return lineage(rows[rows.length-1]).find(el=>above.has(el))??document.documentElement}function fillersOf(rows,holder){const taken=new Set(rows.flatMap(
row=>flatParent(row)===holder?row:lineage(row)));return[...holder.children].slice(0,MAX_SIBLINGS2).filter(el=>!taken.has(el)&&holdsText(el)).map(boxOf)}async function measureList(ids,isFirst){
if(isFirst)list=undoings=secondFrame=void 0;await secondFrame;flushMutations();const stale=ids.some(isStale);const rows=ids.flatMap(id=>live.get(id)?.el??[]).filter(
el=>el.isConnected);if(!rows.length||rows.length<ids.length)return{...viewport(),stale};const boxes=rows.map(boxOf);const order=[...boxes.keys()].filter(i=>boxes[i].
height>0);const lowest=order.reduce((best,i)=>boxes[i].bottom>=boxes[best].bottom?i:best,order[0]??0);const top3=order.reduce((least,i)=>Math.min(least,boxes[i].
top),boxes[lowest].top);const known3=list&&!list.scroller.isPage&&lineage(rows[lowest]).includes(list.scroller.box)?list.scroller:void 0;const scroller2=known3??
scrollerOf2(rows[lowest],{top:top3,bottom:boxes[lowest].bottom});const side=isFirst||!list?.side?.box.isConnected?sideScrollerOf(rows[lowest]):list.side;const origin=scroller2.
edge-scroller2.position;const holder=holderOf(rows);const placed=isPositioned(rows[lowest],holder);const shown=order.filter(i=>!placed||scroller2.isUnmeasured||
boxes[i].bottom>origin);const highest=shown.reduce((best,i)=>boxes[i].top<boxes[best].top?i:best,lowest);const[above,below]=[roomBeyond(rows[highest],-1,holder,
scroller2),roomBeyond(rows[lowest],1,holder,scroller2)];list={scroller:scroller2,side,lastRow:rows[lowest],keepsRoom:above+below>scroller2.view/2};const[outer,isRTL]=[
holder.getBoundingClientRect(),styleOf(holder).direction==="rtl"];const spotOf=box=>({top:box.top-origin,bottom:box.bottom-origin,left:isRTL?outer.right-box.right:
box.left-outer.left});return{...viewport(),placed,stale:stale||Boolean(recOf(holder)?.dirty),spots:boxes.map(spotOf),fillers:placed?fillersOf(rows,holder).map(spotOf):
[],start:boxes[highest].top-origin-above,end:boxes[lowest].bottom-origin+below,lacksCells:isFirst&&side!==void 0&&lacksCells(rows[lowest],side.box)}}function viewport(){
if(!list)return{};const{scroller:scroller2,side}=list;return{top:scroller2.position,view:scroller2.view,maxTop:scroller2.range,unmeasured:scroller2.isUnmeasured,
heard:scroller2.isHeard,polls:askProbe("polls"),timer:askProbe("slowTimer"),left:side?.position??0,width:side?.box.clientWidth??0,maxLeft:side?.range??0}}function prepare({
scroller:scroller2,side,lastRow}){const{position,isUnmeasured}=scroller2;const others=new Set([...boxesAround(lastRow),...side?[side.box]:[]]);undoings=[...others].
map(box=>{const{scrollLeft:left,scrollTop:top3}=box;return()=>box.scrollTo({left,top:box===scroller2.box?void 0:top3,behavior:"instant"})});undoings.push(()=>list?.
scroller.moveTo(isUnmeasured?-Number.MAX_SAFE_INTEGER:position));if(window!==window.top)lastRow.scrollIntoView({block:"nearest",inline:"nearest",behavior:"insta\
nt"})}async function moveToEnd({scroller:scroller2,lastRow}){if(scroller2.isUnmeasured)return scroller2.moveTo(scroller2.view/2);const{range,view}=scroller2;if(!lastRow.
isConnected)return scroller2.moveTo(range);const lastBottom=boxOf(lastRow).bottom-scroller2.edge+scroller2.position;const isFarFromEnd=lastBottom<range+view/4;scroller2.
moveTo(isFarFromEnd?lastBottom-view/2:range);const{bottom}=boxOf(lastRow);if(bottom<0||bottom>innerHeight||window!==window.top)lastRow.scrollIntoView({block:"ce\
nter",inline:"nearest",behavior:"instant"});if(scroller2.position>=range-1)return;await nextFrame(FRAME_LIMIT_MS);if(scroller2.range===range)scroller2.moveTo(range)}
function suspendAnchoring({scroller:scroller2,keepsRoom}){unanchoring?.cancel();if(keepsRoom)unanchoring=scroller2.box.animate({overflowAnchor:["none","none"]},
UNANCHORED_MS)}async function moveList({top:top3,left,toEnd,back}){if(!list)return;if(!undoings)prepare(list);suspendAnchoring(list);if(back)for(const undo of undoings??
[])undo();if(top3!==void 0)list.scroller.moveTo(top3);if(left!==void 0)list.side?.moveTo(left);if(toEnd)await moveToEnd(list);await nextFrame(FRAME_LIMIT_MS);secondFrame=
nextFrame(FRAME_LIMIT_MS)}var options_exports={};__export(options_exports,{beginList:()=>beginList,cancelButton:()=>cancelButton,chooseNative:()=>chooseNative,clickBesideList:()=>clickBesideList,
confirmation:()=>confirmation,enterBranch:()=>enterBranch,fieldValue:()=>fieldValue,focusSearch:()=>focusSearch,heldInsteadOf:()=>heldInsteadOf,heldTexts:()=>heldTexts,
holdsSearchField:()=>holdsSearchField,leaveBranches:()=>leaveBranches,leaveList:()=>leaveList,listIsInPanel:()=>listIsInPanel,listIsLoading:()=>listIsLoading,listOptions:()=>listOptions,
listShows:()=>listShows,nativeOptions:()=>nativeOptions,scrollList:()=>scrollList,showsElsewhere:()=>showsElsewhere,watchOption:()=>watchOption});var OPTION_ROLES=/^(option|menuitem|menuitemcheckbox|menuitemradio|treeitem|tab|radio)$/;var OTHER_ROLES=/^(link|button|checkbox)$/;var MAX_LABEL=300;var widget={
el:void 0,box:void 0,shownBefore:new Set,atCorner:void 0,lists:[]};var roleOf2=el=>recOf(el)?.about?.role??"";var isOnScreen=rec=>Boolean(rec.about&&!rec.about.
head.includes("	offscreen	"));var isNew=rec=>Boolean(rec&&isOnScreen(rec)&&!widget.shownBefore.has(rec.id));function atCorner(){let el=document.elementFromPoint(
1,1)??void 0;for(let inner=el?.shadowRoot?.elementFromPoint(1,1);inner&&inner!==el;inner=el.shadowRoot?.elementFromPoint(1,1))el=inner;return el}function shows2(el){
const clipsAll=e=>styleOf(e).overflow!=="visible"&&styleOf(e).display!=="inline"&&(e.clientHeight<2||e.clientWidth<2);return el.checkVisibility({visibilityProperty:true})&&
!lineage(el).slice(0,5).some(e=>e!==document.body&&e!==document.documentElement&&clipsAll(e))}function newLists(){const roots=[...live.values()].filter(rec=>isNew(
rec)&&!isNew(rec.parent));const lists=roots.map(rec=>rec.parent&&rec.parent.el!==document.body&&(OPTION_ROLES.test(rec.about?.role??"")||rec.parent.kids.filter(
isNew).length>2)?rec.parent.el:rec.el);return[...new Set(lists)].filter(list2=>itemsIn([list2]).length>0)}function itemsIn(lists){const items=[];const visit2=rec=>{
if(!rec?.about)return false;const{role}=rec.about;const own=rec.el!==widget.el&&shows2(rec.el);if(own&&(OPTION_ROLES.test(role)||OTHER_ROLES.test(role))){items.
push(rec.el);rec.kids.filter(kid=>/^(menu|group|listbox)$/.test(kid.about?.role??"")).forEach(visit2);return true}const rows=rec.kids.filter(kid=>kid.about&&!kid.
about.inline&&kid.look&POINTER);const holdsRows=rows.length>1&&rows.slice(1).some((kid,i)=>kid.el.classList[0]===rows[i].el.classList[0]&&isBelow(kid.el,rows[i].
el));const clickable=rec.look&POINTER||facts.listening.has(rec.el)||role==="listitem";const start3=items.length;const holds=rec.kids.map(visit2).includes(true);
if(!own||!clickable||holdsRows||isField(rec.el)||!labelOf2(rec.el))return holds;const inner=items.slice(start3);const wraps=inner.length>1&&inner.some((item,i)=>i>
0&&isBelow(item,inner[i-1])&&item.classList[0]===inner[i-1].classList[0]);if(wraps||inner.some(item=>recOf(item)?.about?.role)||inner.length>0&&lists.includes(rec.
el))return true;items.splice(start3,inner.length,rec.el);return true};for(const list2 of new Set(lists))visit2(recOf(list2));return[...new Set(items)]}var isBelow=(el,other)=>el.
getBoundingClientRect().top>=other.getBoundingClientRect().bottom-2;function labelOf2(el){const icons=el.querySelectorAll("[role=img][class*=icon]");const name=icons.
length&&!el.hasAttribute("aria-label")&&tidy(contentText(el,new Set(icons),false,0))||recOf(el)?.about?.name;return name||((el.textContent??"").trim().length>10*
MAX_LABEL?"":tidy(contentText(el,new Set,false,0)))}var isButton=el=>roleOf2(el)==="button";var CONFIRMS=/^(ok|okay|apply|done|confirm|select|choose|set|save)( \(?\d+\)?)?$/i;
var CANCELS=/^(cancel|close|dismiss)$/i;var DOES_MORE=/\b(add|all|clear|create|danger|delete|destructive|discard|edit|manage|more|new|none|remove|reset)\b/i;var labelAndClassOf=el=>`${labelOf2(
el)} ${el.getAttribute("class")??""}`;function isEntry(button,buttons){const isPlain=el=>!CONFIRMS.test(labelOf2(el))&&!CANCELS.test(labelOf2(el))&&!DOES_MORE.test(
labelOf2(el));return buttons.some(other=>other.classList[0]===button.classList[0]&&(isBelow(other,button)||isBelow(button,other))&&isPlain(other))}function oppositeOf(buttons,cancel){
const[other,...more]=buttons.filter(el=>el!==cancel);const isPair=cancel&&other&&!more.length&&other.parentElement===cancel.parentElement&&/cancel/i.test(labelAndClassOf(
cancel));return isPair&&!DOES_MORE.test(labelAndClassOf(other))?other:void 0}function listButtons(){const items=itemsIn(widget.lists);const buttons=items.filter(
el=>isButton(el)&&isNew(recOf(el))&&labelOf2(el));const cancel=buttons.find(el=>CANCELS.test(labelOf2(el))||/cancel/i.test(el.getAttribute("class")??""));if(items.
every(isButton))return{all:[],cancel,confirm:void 0,guessed:false};const named=buttons.find(el=>CONFIRMS.test(labelOf2(el))&&!isEntry(el,buttons));return{all:buttons,
cancel,confirm:named??oppositeOf(buttons,cancel),guessed:!named}}var SWITCHER=/switcher|toggle|expand|arrow|caret|chevron/i;var path=[];var clicked;var hasBranch=el=>!/^(|false|dialog)$/.test(aria(el,"aria-haspopup"))||/(^|\s)[\w-]+-item-expand(\s|$)/.
test(el.getAttribute("class")??"")||el.hasAttribute("aria-expanded")&&!/leaf/.test(el.getAttribute("class")?.replace(/leaf-last/g,"")??"");function depthOf(el){
const level=Number(aria(el,"aria-level"));const texts=document.createTreeWalker(el,NodeFilter.SHOW_TEXT,node=>node.nodeValue?.trim()?NodeFilter.FILTER_ACCEPT:NodeFilter.
FILTER_SKIP);const range=new Range;range.selectNode(texts.nextNode()??el);const{left,right}=range.getBoundingClientRect();return level||Math.round(styleOf(el).direction===
"rtl"?-right:left)}var columnOf2=el=>lineage(flatParent(el)).find(box=>box.matches("ul,ol,[role=menu],[role=listbox]")&&!box.contains(widget.el??null))??flatParent(
el);function leaveBranches(){path=[]}function branchAt(el,sure){const before=new Map(itemsIn(widget.lists).map(item=>[item,labelOf2(item)]));return{el,sure,role:roleOf2(
el),depth:depthOf(el),column:columnOf2(el),before}}function watchOption(id){clicked=branchAt(elementOf(id),hasBranch(elementOf(id)))}function enterBranch(id){const el=elementOf(
id);path.push(branchAt(el,true));if(aria(el,"aria-expanded")==="true")return 0;const switcher=roleOf2(el)==="treeitem"&&[...el.querySelectorAll("[class]")].find(
part=>SWITCHER.test(part.getAttribute("class")??"")&&recOf(part)?.about);return switcher&&recOf(switcher)?.id||id}function itemsOfBranch(belowClicked){const branch=belowClicked?
clicked:path.at(-1);if(!branch)return itemsIn(widget.lists);const isAlike=el=>OPTION_ROLES.test(branch.role)?roleOf2(el).slice(0,4)===branch.role.slice(0,4):roleOf2(
el)===branch.role;if(branch.role.startsWith("menuitem"))widget.lists.push(...newLists().filter(list2=>!widget.lists.includes(list2)&&itemsIn([list2]).every(isAlike)));
const items=itemsIn(widget.lists).filter(isAlike);const later=items.slice(items.indexOf(branch.el)+1);if(branch.role==="treeitem"){const end2=later.findIndex(el=>depthOf(
el)<=branch.depth);return later.slice(0,end2<0?void 0:end2)}const fresh=items.filter(el=>branch.before.get(el)!==labelOf2(el));if(!items.includes(branch.el))return branch.
sure?fresh:[];const apart=(fresh.length||!branch.sure?fresh:later).filter(el=>![branch,...path].some(({column})=>column===columnOf2(el)));const columns=new Set(
apart.slice(0,fresh.length?void 0:1).map(columnOf2));return columns.size||!branch.sure?items.filter(el=>columns.has(columnOf2(el))):fresh}var MAX_BOX_DEPTH=6;var MAX_TEXTS=500;var PROMPT=/^\W*(please )?(select|choose|pick|none)\b/i;function boxOf2(el){const around=lineage(el).slice(0,MAX_BOX_DEPTH);
const box=around.findLast(outer=>isDropdownTag(outer)||isDropdown(recOf(outer)?.about));return box??(el instanceof HTMLInputElement?widgetAround(el):void 0)??el}
function holdsValue(){const{el,box}=widget;return Boolean(el&&box)&&(box!==el||isDropdown(recOf(el)?.about)||el instanceof HTMLInputElement)}function addTexts(el,texts,items){
if(items.has(el)||NEVER_RENDERED.test(el.localName)||el!==widget.box&&widget.lists.includes(el)&&!el.contains(widget.el??null)||texts.length>MAX_TEXTS)return texts;
if(el!==widget.box&&(/^(listbox|menu|log|status|alert)$/.test(aria(el,"role"))||el.hasAttribute("aria-live")))return texts;if(!el.checkVisibility({visibilityProperty:true})&&
getComputedStyle(el).display!=="contents")return texts;if(el instanceof HTMLInputElement)texts.push(el.value);for(const node of flatChildren(el)){if(node instanceof
Text)texts.push(node.data);if(node instanceof Element)addTexts(node,texts,items)}return texts}function heldTexts(){const{el,box}=widget;if(!el?.isConnected||!box)
return{field:false,texts:[]};const texts=[...addTexts(box,[],new Set(itemsIn(widget.lists))),aria(el,"aria-label"),aria(el,"aria-valuetext")];const shown=texts.
map(text=>tidy(text.replace(/[▾▼▿▽⌄˅⏷⯆▴▲]/g,""))).filter(Boolean);const unsure=box===el&&!(el instanceof HTMLInputElement)&&!declaresField(box)&&
!shown.some(text=>PROMPT.test(text));return{field:holdsValue(),unsure,texts:shown}}function showsElsewhere(label){const inList=new Set(itemsIn(widget.lists));const says=el=>[
...el.childNodes].some(node=>node instanceof Text&&node.length<2*MAX_LABEL&&tidy(node.data)===label);return live.values().some(rec=>isNew(rec)&&says(rec.el)&&!lineage(
rec.el).some(el=>inList.has(el)))}function confirmation(){const{all,confirm,guessed}=listButtons();const inDialog=lineage(confirm??null).some(el=>/dialog/.test(
roleOf2(el))&&isNew(recOf(el)));return{buttons:all.length,id:confirm?recOf(confirm)?.id:0,label:confirm?labelOf2(confirm):"",ours:holdsValue()||!(inDialog||guessed)}}
function heldInsteadOf(id,label,value){const select=live.get(id)?.el.isConnected&&controlOf(id);if(!(select instanceof HTMLSelectElement))return null;const held=[
...select.selectedOptions];if(held.some(option=>option.value===value||tidy(option.label)===label))return null;const prompts=held.length===1&&held[0].index===0&&
(!held[0].value||held[0].disabled||held[0].hidden);const around=lineage(select).slice(0,3).findLast(el=>el!==document.documentElement)??select;const isMenu=!select.
required&&!select.labels.length;if(prompts&&(isMenu||addTexts(around,[],new Set).some(text=>tidy(text)===label)))return null;return held.map(option=>tidy(option.
label)).join(" | ")}var CONTROLS4="a[href],button,input,select,textarea,label,summary,[tabindex],[role],[onclick]";function panelOfList(){const around=lineage(widget.box??null).slice(
1);return around.find(el=>/dialog|^menu$/.test(roleOf2(el))||el.matches(".modal,[popover]"))??around.find(el=>styleOf(el).position==="fixed")??around.find(el=>styleOf(
el).position==="absolute"||el.localName==="aside")}var listIsInPanel=()=>Boolean(panelOfList());function cancelButton(){const{cancel}=listButtons();return(cancel&&
recOf(cancel)?.id)??0}function backdropOfList(){const el=atCorner();const{width,height}=el?.getBoundingClientRect()??{width:0,height:0};return el!==widget.atCorner&&
width>=innerWidth*.9&&height>=innerHeight*.9&&!lineage(widget.el??null).some(box=>box===el)?el:void 0}var looksClickable=el=>styleOf(el).cursor==="pointer"||Boolean(
el.closest("a[href],button,label,summary,[role=button],[role=link],[role=row]"));function restingPlaceIn(panel){const around=lineage(widget.box??null);const isIdle=el=>!facts.
listening.has(el)&&!looksClickable(el)&&!widget.lists.some(list2=>list2.contains(el))&&el.checkVisibility();const title=[...panel.querySelectorAll("h1,h2,h3,h4,\
h5,h6,legend")].find(el=>isIdle(el)&&!widget.box?.contains(el));const wrapper=around.slice(1).find(el=>flatParent(el)===panel&&!looksClickable(el));const text=[
...panel.children].find(el=>!around.includes(el)&&!el.matches(CONTROLS4)&&el.textContent?.trim()&&isIdle(el));return wrapper??title??text}function clickBesideList(){
const panel=panelOfList();const beside=backdropOfList()??(panel?restingPlaceIn(panel):document.documentElement);for(const type of["pointerdown","mousedown","poi\
nterup","mouseup","click"])beside?.dispatchEvent(new PointerEvent(type,{bubbles:true,composed:true}))}function leaveList(){focused()?.blur()}var LINK='a[href]:not([href="#"],[href^="javascript:"])';var LOADING=/^(loading|searching|fetching)\b.{0,30}(…|\.\.\.)$|^(loading|searching)$/i;function nativeOptions(id){
return[...controlOf(id).options].map(option=>({id:option.index,label:tidy(option.label),value:option.value,disabled:option.matches(":disabled"),chosen:false,plain:true}))}
function chooseNative(id,indexes){confirmUnchanged();const select=controlOf(id);select.focus();for(const option of select.options)if(select.multiple||indexes.includes(
option.index))option.selected=indexes.includes(option.index);announce(select)}function beginList(id){const el=elementOf(id);const shownBefore=new Set([...live.values()].
filter(isOnScreen).map(rec=>rec.id));Object.assign(widget,{el,box:boxOf2(el),shownBefore,atCorner:atCorner(),lists:[]});leaveBranches();const role=roleOf2(el);const expanded=[
el,controlOf(id)].some(e=>aria(e,"aria-expanded")==="true");const own=[el,...controlled(controlOf(id)),...controlled(el)];const explicit=itemsIn(own).some(item=>OPTION_ROLES.
test(roleOf2(item)));if(explicit||/^(list|navigation|group|toolbar)$/.test(role)&&itemsIn([el]).length>1)widget.lists=own;else if(expanded)widget.lists=openLists(
own.slice(1),el);return itemsIn(widget.lists).length>0}function controlled(el){const root=el.getRootNode();return[...el.ariaControlsElements??[],...aria(el,"ari\
a-owns").split(/\s+/).flatMap(name=>root.getElementById(name)??[])]}function openLists(named,el){const popups=named.flatMap(list2=>lineage(list2).find(e=>!e.contains(
el)&&itemsIn([e]).length>0)??[]);if(popups.length)return popups;const lists=[...live.values()].filter(rec=>/^(listbox|menu)$/.test(rec.about?.role??"")).map(rec=>rec.
el);return[el.nextElementSibling??[],lists].flat().filter(e=>itemsIn([e]).length>0).slice(0,1)}function isChosen(el,held){const classes=el.getAttribute("class")??
"";const selected=aria(el,"aria-selected")==="true";const several=roleOf2(el)==="treeitem"||lineage(el).some(e=>aria(e,"aria-multiselectable")==="true");if(/(^|\s)checked(\s|$)|option-selected/.
test(classes)||aria(el,"aria-checked")==="true"||several&&selected||el.matches(":checked,:has(:checked)"))return true;return(selected||/(^|[\s-])(selected|active)(\s|$)/.
test(classes))&&held.includes(labelOf2(el))}function listOptions(belowClicked){if(!itemsIn(widget.lists).length)widget.lists=[...widget.lists.filter(list2=>list2.
isConnected),...newLists().filter(list2=>!widget.el?.contains(list2)||itemsIn([list2])[0]!==list2)];const{cancel,confirm}=listButtons();const{field:field2,texts}=heldTexts();
const query=searchField()?.value;const held=field2?texts.filter(text=>text!==query):[];return itemsOfBranch(belowClicked).filter(el=>el!==confirm&&(el!==cancel||
!field2)).map(el=>{const link=el.matches(`${LINK},:has(${LINK})`);return{id:recOf(el)?.id??0,label:labelOf2(el).slice(0,MAX_LABEL),value:el.getAttribute("data-v\
alue")??el.getAttribute("value")??"",disabled:aria(el,"aria-disabled")==="true"||el.matches(":disabled")||/(^|[\s-])disabled(\s|$)/.test(el.getAttribute("class")??
""),chosen:isChosen(el,held),plain:roleOf2(el)==="option"&&!el.matches("a[href],:has(a[href])"),link,parent:hasBranch(el)}})}function listIsLoading(){const boxes=[
widget.box??[],widget.lists].flat().filter(el=>el.isConnected);const spins=boxes.some(box=>[box,...box.querySelectorAll("[aria-busy=true],[role=progressbar]")].
some(el=>el.matches("[aria-busy=true],[role=progressbar]")&&el.checkVisibility()));return spins||live.values().some(rec=>isNew(rec)&&!rec.kids.length&&LOADING.test(
rec.el.textContent?.slice(0,80).trim()??"")&&rec.el.checkVisibility())}function listShows(){if(itemsIn(widget.lists).length>0)return true;return Boolean(widget.
el&&aria(widget.el,"aria-expanded")==="true")&&live.values().some(rec=>rec.about?.role==="listbox"&&isNew(rec)&&Boolean(rec.el.textContent?.trim()))}function searchField(){
const boxes=[widget.el,...widget.lists].flatMap(el=>el?[el,...el.querySelectorAll("input")]:[]);return boxes.find(el=>el instanceof HTMLInputElement&&/^(text|search)$/.
test(el.type)&&!el.readOnly&&!el.disabled&&el.checkVisibility())}function focusSearch(){const field2=searchField();field2?.focus();field2?.select();return field2&&
focused()===field2?field2.value:null}function scrollList(toTop){const[item]=itemsIn(widget.lists);const inList=lineage(item?flatParent(item):null).filter(el=>!el.
contains(widget.el??null)||el===widget.el);const box=inList.find(el=>el.scrollHeight>el.clientHeight+2&&styleOf(el).overflowY!=="visible");if(!box)return false;
const before=box.scrollTop;box.scrollTo({top:toTop?0:before+box.clientHeight*.9,behavior:"instant"});return Math.abs(box.scrollTop-before)>=1}var fieldValue=id=>controlOf(
id).value??"";var holdsSearchField=id=>controlOf(id)!==elementOf(id);var drops_exports={};__export(drops_exports,{changesSoFar:()=>changesSoFar,dragOutcome:()=>dragOutcome,dropAccepted:()=>dropAccepted,noteDragStart:()=>noteDragStart,
otherDropPoints:()=>otherDropPoints});var start;var lastDragOver;var onDragOver=event=>void(lastDragOver=event);function offsetOf(el){let{x,y}=el.getBoundingClientRect();for(const above of lineage(el).
slice(1))[x,y]=[x+above.scrollLeft,y+above.scrollTop];return`${Math.round(x/2)} ${Math.round(y/2)}`}function headingOver(el){const headings=queryAll("h1,h2,h3,h\
4,h5,h6,[role=heading]").filter(h=>recOf(h)?.about&&h.compareDocumentPosition(el)===Node.DOCUMENT_POSITION_FOLLOWING);for(const above of lineage(el).slice(1)){const own=headings.
findLast(h=>above.contains(h)&&!lineage(h).some(e=>e.parentElement===el.parentElement&&e.localName===el.localName));const name=recOf(above)?.about?.name||own&&recOf(
own)?.about?.name;if(name)return name}return""}function noteDragStart(id){const el=elementOf(id);start={ancestors:lineage(el),offset:offsetOf(el),heading:headingOver(
el)};lastDragOver=void 0;addEventListener("dragover",onDragOver,{capture:true,signal:lifetime.signal})}var changesSoFar=()=>activity.count;var dropAccepted=()=>lastDragOver?.
defaultPrevented??true;function otherDropPoints(id){const el=elementOf(id);const[own]=visibleBoxes(el);if(dropAccepted()||!own)return[];const around=lineage(el).
slice(1,4).filter(above=>!start?.ancestors.includes(above));return around.flatMap(above=>visibleBoxes(above).slice(0,1)).map(box=>({x:box.x+box.width/2-own.x-own.
width/2,y:box.y+box.height/2-own.y-own.height/2}))}function dragOutcome(id,targetID){const el=elementOf(id);const[box,heading,target]=[el.getBoundingClientRect(),
headingOver(el),live.get(targetID)?.el];const ancestors=lineage(el);const moved=offsetOf(el)!==start?.offset;let missed=false;if(targetID&&target?.checkVisibility()){
const other=target.getBoundingClientRect();const gap=Math.max(box.left-other.right,other.left-box.right,box.top-other.bottom,other.top-box.bottom);const shared=lineage(
target).find(above=>ancestors.includes(above));const joined=Boolean(shared&&!start?.ancestors.includes(shared));missed=!joined&&(gap>Math.min(box.height,60)||heading!==
start?.heading&&heading!==headingOver(target)&&heading!==recOf(target)?.about?.name)}return{moved,missed,heading:heading===start?.heading?"":heading,x:box.x+box.
width/2,y:box.y+box.height/2}}var MAX_PAUSES3=50;async function awaitPointerAnswer(){await nextFrame();await pauseWhileBusy(MAX_PAUSES3)}var PRESSES=["pointerdown","mousedown"];var EVENTS=[...PRESSES,"pointerup","mouseup","click","auxclick","dblclick","contextmenu"];var LONGEST_GUARD_MS=15e3;var lower;
var judge;function listenForPresses(signal){for(const type of EVENTS)addEventListener(type,event=>event.isTrusted&&judge?.(event),{capture:true,signal})}function raise(onEvent,onEnd){
endPress();const timer=setTimeout(endPress,LONGEST_GUARD_MS);judge=onEvent;lower=()=>{clearTimeout(timer);onEnd()}}function endPress(){lower?.();judge=lower=void 0}
function stop(event){event.stopImmediatePropagation();event.preventDefault()}var Press=class{verdict;pressed;answered=false;watch=watched();observer=new MutationObserver(
()=>{if(!this.pressed?.eventPhase)return;this.answered=true;this.watch.remember()});constructor(report2){this.report=report2}judge(event){if(!this.verdict&&PRESSES.
includes(event.type))this.onPress(event);else if(!this.verdict)this.onRelease(event);if(this.verdict&&this.verdict!=="reached")stop(event)}onPress(event){const{
watch:watch2}=this;if(!this.pressed&&!(this.reaches(event)&&watch2.isUnchanged()))return this.decide("pressMissed");if(!this.pressed)for(const root of facts.roots)
this.observer.observe(root,{subtree:true,childList:true,characterData:true,attributes:true});this.pressed=event;if(!watch2.earlierPress)return;event.stopImmediatePropagation();
if(event.type==="mousedown"&&watch2.earlierPress.defaultPrevented)event.preventDefault()}onRelease(event){const{watch:watch2,pressed}=this;if(!pressed)return this.
decide(this.reaches(event)?"reached":"pressMissed");const{clientX:x,clientY:y}=event;const onIt=this.reaches(event)||hits(watch2.el,lineage(elementAt(x,y)));const gaveWay=this.
answered&&(!watch2.el.checkVisibility()||covers(watch2.el,x,y));if(event.type==="contextmenu"||(onIt?watch2.isUnchanged():gaveWay))return this.decide("reached");
watch2.earlierPress??=pressed;this.decide("releaseMissed")}reaches(event){const[target]=event.composedPath();return target instanceof Element&&hits(this.watch.el,
lineage(innermostAt(target,event.clientX,event.clientY)))}decide(verdict){this.verdict=verdict;this.observer.disconnect();this.report(verdict)}end(){if(!this.verdict)
this.decide(this.pressed?"reached":"unseen")}};var latest;var answer2;var swallowed;var pressVerdict=()=>new Promise(resolve=>answer2=resolve);function guardPress(){
if(!watched().earlierPress)noteAppearance(watched().el);const press2=latest=new Press(answer2);if(matchMedia("(scripting: none)").matches)press2.decide("reached");
raise(event=>press2.judge(event),()=>press2.end())}function swallowPress(){swallowed=new Promise(resolve=>raise(event=>(stop(event),resolve(true)),()=>resolve(false)))}
function swallowClick(){raise(event=>event.type==="click"&&stop(event),()=>{})}function isTiny(id){const{width,height}=elementOf(id).getBoundingClientRect();return Math.
max(width,height)<=MAX_TINY}function activate(){confirmUnchanged();const el=watched().el;noteAppearance(el);el.focus({preventScroll:true});el.dispatchEvent(new PointerEvent(
"click",{bubbles:true,cancelable:true,composed:true}))}var pressHolds=()=>latest.verdict?latest.verdict==="reached":Boolean(latest.pressed);var pressSwallowed=()=>swallowed;var prompted_exports={};__export(prompted_exports,{expectPing:()=>expectPing,missedPing:()=>missedPing,saveDocument:()=>saveDocument});var world=globalThis;function expectPing(key){
if(world.attending&&document.documentElement)world.awaitedPing=key}function missedPing(){const missed=world.awaitedPing!==void 0;world.awaitedPing=void 0;return missed}
function saveDocument(){const link=document.createElementNS("http://www.w3.org/1999/xhtml","a");link.href=location.href;link.download="";link.click()}var MIN_TRACK_SHAPE=3;var numberOf=(el,name,standard)=>Number.isFinite(parseFloat(aria(el,name)))?parseFloat(aria(el,name)):standard;async function rangeValue(id,former){
const read=()=>numberOf(controlOf(id),"aria-valuenow",0);await new Promise(resolve=>setTimeout(resolve));for(let frames=0;frames<2&&read()===former;frames++)await nextFrame();
return read()}function focusRange(id){const el=controlOf(id);el.focus();return lineage(focused()).includes(el)}function sliderTrack(id){const el=controlOf(id);const[
min,max]=[numberOf(el,"aria-valuemin",0),numberOf(el,"aria-valuemax",100)];const own=el.getBoundingClientRect();const thumb=Math.min(own.width,own.height);const boxes=lineage(
el).slice(0,5).map(above=>above.getBoundingClientRect());const track=boxes.find(box=>Math.max(box.width,box.height)>=Math.max(60,MIN_TRACK_SHAPE*thumb))??own;const vertical=aria(
el,"aria-orientation")==="vertical"||track.height>2*track.width;const span=vertical?{x:0,y:-track.height}:{x:styleOf(el).direction==="rtl"?-track.width:track.width,
y:0};const share=track===boxes[0]?Math.max(.01,Math.min(.99,(numberOf(el,"aria-valuenow",min)-min)/(max-min||1)))-.5:0;return{min,max,span,grip:{x:span.x*share,
y:span.y*share}}}var documentOrigin=()=>globalThis.origin;function enterSecret({text,secrets,paste:paste2}){const el=focused();if(!el||el.matches("iframe,frame"))return false;noteTyped(
el,secrets);if(paste2&&offerPaste(el,text))return true;const common={bubbles:true,cancelable:true,composed:true};const single=[...text].length===1;const key={...common,
key:single?text:"Unidentified",keyCode:single?text.toUpperCase().charCodeAt(0):229};const tookKey=!el.dispatchEvent(new KeyboardEvent("keydown",key))&&single;const taken=tookKey||
!el.dispatchEvent(new InputEvent("beforeinput",{...common,inputType:"insertText",data:text}))||document.execCommand("insertText",false,text)||!paste2&&offerPaste(
el,text);el.dispatchEvent(new KeyboardEvent("keyup",key));return taken}function selectorOf(el){const root=el.getRootNode();const outer=root instanceof ShadowRoot?`${selectorOf(root.host)} >> `:"";const unique=selector=>root.querySelectorAll(
selector).length===1;for(const name of["data-testid","aria-label"]){const selector=`[${name}="${el.getAttribute(name)?.replace(/["\\]/g,"\\$&").replace(/[\n\r\f]/g,
c=>`\\${c.charCodeAt(0).toString(16)} `)}"]`;if(el.hasAttribute(name)&&unique(selector))return outer+selector}const steps=[];for(let at=el;at;at=at.parentElement){
const id=at.getAttribute("id");if(id&&unique(`#${CSS.escape(id)}`)){steps.unshift(`#${CSS.escape(id)}`);break}let position=1;for(let before=at.previousElementSibling;before;before=
before.previousElementSibling)position++;steps.unshift(at===document.documentElement?"html":`${CSS.escape(at.localName)}:nth-child(${position})`)}return outer+steps.
join(" > ")}var STEADY_ATTRIBUTES=["data-testid","data-test-id","data-test","data-cy","data-qa","name","id","data-action","href","title"];var MAX_STEADY_SELECTORS=3;
var looksWritten=value=>/^[a-z/][a-z _./[\]-]{0,59}$/.test(value.replace(/[A-Z](?=[a-z]{2})/g,"x"));function marksOf2(el){const attributes2=STEADY_ATTRIBUTES.filter(
name=>looksWritten(el.getAttribute(name)??"")).map(name=>name==="id"?`#${CSS.escape(el.id)}`:`[${name}="${el.getAttribute(name)}"]`);const classes=[...el.classList].
filter(name=>looksWritten(name)&&!/^(css|sc|is)-|active|focus|hover|open|selected|checked/.test(name));return[...attributes2,...classes.map(name=>`.${CSS.escape(
name)}`)]}function steadySelectors(el){const root=el.getRootNode();const tag=CSS.escape(el.localName);const selectors=marksOf2(el).map(mark2=>tag+mark2);for(let around=el.
parentElement,depth=0;around&&depth<4;around=around.parentElement,depth++){selectors.push(...marksOf2(around).slice(0,2).map(mark2=>`${mark2} ${selectors[0]??tag}`))}
const counted=selectors.slice(0,16).map(selector=>({selector,count:root.querySelectorAll(selector).length}));const best=counted.sort((a,b)=>a.count-b.count).slice(
0,MAX_STEADY_SELECTORS);return[...best.map(({selector})=>selector),selectorOf(el).split(" >> ").at(-1)]}var MIN_BOXES=3;var MAX_BOX_SHAPE=1.5;function isBox(el){if(!(el instanceof HTMLInputElement)||!/^(text|tel|number|password)$/.test(el.type))return false;return el.
maxLength===1||el.getAttribute("size")==="1"||el.offsetWidth>0&&el.offsetWidth<=MAX_BOX_SHAPE*el.offsetHeight}var onOneLine=(a,b)=>Math.abs(a.getBoundingClientRect().
top-b.getBoundingClientRect().top)<a.clientHeight/2;function codeBoxesFrom(el,text){if(text.length<2||!isBox(el))return[];let boxes=[];for(let above=el.parentElement,
depth=0;above&&depth<4&&!above.matches("td,[role=gridcell]");above=above.parentElement,depth++){const inputs=[...above.querySelectorAll("input")].filter(input=>input.
checkVisibility()&&!/^(checkbox|radio|submit|button)$/.test(input.type));if(!inputs.every(input=>isBox(input)&&(boxes.length<MIN_BOXES||onOneLine(input,el))))break;
boxes=inputs}const rest=boxes.slice(boxes.indexOf(el));const meant=el.maxLength===1||boxes.length>MIN_BOXES&&withoutSeparators(text).length===boxes.length&&boxes[0]===
el;return boxes.length>=MIN_BOXES&&meant?rest:[]}var withoutSeparators=text=>text.replace(/[\s-]/g,"");function shareOut(text,count){const code=text.length>count?
withoutSeparators(text):text;if(code.length>count)throw new Refusal(`starts ${count} boxes of one character each, and the text has ${code.length}`);return code}function onlyOccurrence(whole,part){const offsets=[];for(let at=whole.indexOf(part);at>=0;at=whole.indexOf(part,at+1))offsets.push(at);if(offsets.length===1)return offsets[0];
if(offsets.length>1)throw new Refusal(`holds the text to replace ${offsets.length} times; give more of what surrounds it, so that it occurs once`);const near=squeezed(
part)&&squeezed(whole).includes(squeezed(part));throw new Refusal(`does not hold the text to replace${near?", except in another case or spacing":""}; read gives\
 its exact text`)}var FORMS2={date:"YYYY-MM-DD",time:"HH:MM","datetime-local":"YYYY-MM-DDTHH:MM",month:"YYYY-MM",week:"YYYY-Www",color:"#rrggbb",range:"a number",number:"a number"};
var MAX_PAUSES4=15;var MAX_LOCKED_PAUSES=200;var LIST_NUMBERS=/^\s*\d+[.)] /gm;async function prepare2(id,text,part){const secret=secretLabel(controlOf(id),text);
const plan=await planFor(id,text,part);return{...plan,secret:plan.how==="boxes"?"code":secret}}async function planFor(id,text,part){confirmUnchanged();noteTyping(
void 0);[text,part]=[text,part].map(withUnixBreaks);const editor=editorOf(elementOf(id))??editorOf(controlOf(id));if(editor)return prepareEditor(editor,text,part);
const el=controlOf(id);if(el instanceof HTMLSelectElement)throw new Refusal("is a select; use the select tool");if(el instanceof HTMLTextAreaElement||el instanceof
HTMLInputElement&&!/^(checkbox|radio|file|button|submit|reset|image)$/.test(el.type))return prepareField(el,text,part);const role=aria(el,"role").toLowerCase();
const editable=el.isContentEditable||isEditor(el);if(!editable&&!/textbox|searchbox|spinbutton|slider/.test(role))throw new Refusal("takes no text; click it, or\
 use the keyboard tool");if(aria(el,"aria-readonly").toLowerCase()==="true"&&!editable)throw new Refusal("is read-only");return role==="slider"||role==="spinbut\
ton"?prepareRange(el,role,text,part):prepareRichText(el,text,part)}function editOf(whole,part,text){const from=part?onlyOccurrence(whole,part):0;const to=from+(part||
whole).length;return{from,to,text,result:whole.slice(0,from)+text+whole.slice(to)}}function prepareEditor(editor,text,part){const shown=shownContent(editor);if(shown.
readOnly??editor.input.hasAttribute("readonly"))throw new Refusal("is read-only");const content=wholeContent(editor);if(part&&content.partial)throw new Refusal(
"draws only a part of its text and does not give the rest, so replace cannot be used");if(!part)refuseExcerpt(text,{whole:content.partial?void 0:content.text,drawn:shown.
partial?shown.text:void 0});const edit=editOf(content.text,part,text);takeFocus(editor.input);noteTyping(()=>{if(!editor.box.isConnected)return void 0;const now=wholeContent(
editor);if(now.partial)return void 0;const same=editor.kind==="unknown"?withoutSpaces(now.text)===withoutSpaces(edit.result):now.text===edit.result;const altered=!same&&
(editor.kind==="unknown"?essence(now.text).length<essence(edit.result).length:altersText(edit.result,now.text));return{value:maskCards(now.text),same,altered,lines:shownContent(
editor).partial?now.text.split("\n").length:0}});if(editModel(editor,{from:edit.from,to:edit.to,text}))return{how:"set"};if(part&&editor.kind==="monaco"&&selectByKeys(
editor,content.text.slice(0,edit.from),part))return{how:"paste",text};if(editor.kind==="monaco")goToStart(editor);return{how:"editor",text:edit.result}}async function prepareField(el,text,part){
if(el.readOnly)throw new Refusal("is read-only");if(!part)refuseExcerpt(text,{whole:el.value,masked:shownValue(el),secret:secretLabel(el,"")!==""});const edit=editOf(
el.value,part,text);const value=el instanceof HTMLInputElement&&el.type in FORMS2?checked(el,edit.result):edit.result;const boxes=part?[]:codeBoxesFrom(el,value);
if(boxes.length)return prepareBoxes(boxes,value);const field2=await focusAndWait(el);if(!part)forgetTyped(field2);const before=field2.value;noteTyping(()=>heldIn(
field2,value,before));if(PICKED_TYPES.has(el.type)){el.value=value;announce(el);return{how:"set"}}if(part&&field2 instanceof HTMLTextAreaElement&&field2.value.slice(
edit.from,edit.to)===part){field2.setSelectionRange(edit.from,edit.to);return{how:"insert",text}}field2.select();return{how:"keys",text:value,empty:field2.value===
""&&!field2.validity.badInput}}var codeBoxes=[];var filled2=false;async function prepareBoxes(boxes,text){const code=shareOut(text,boxes.length);(await focusAndWait(
boxes[0])).select();codeBoxes=boxes;filled2=false;noteTyping(()=>{const held=boxes.map(box=>box.value).join("");if(!boxes.every(box=>box.isConnected))return void 0;
const altered=held===""?!filled2:altersText(code,held.slice(0,code.length));return{value:boxes.map(shownValue).join(""),same:held.toLowerCase()===code.toLowerCase(),
altered}});return{how:"boxes",text:code}}async function prepareBoxesAtFocus(text){const el=focused();const boxes=el&&!new RegExp("\\p{Cc}","u").test(text)?codeBoxesFrom(
el,text):[];return withoutSeparators(text).length<=boxes.length&&boxes.length?(await prepareBoxes(boxes,text)).text:""}async function enterCodeBox(index2){const[
previous,next]=codeBoxes.slice(index2-1);const isLocked=box2=>box2.readOnly||box2.matches(":disabled");const focusLags=()=>focused()===previous||focused()===document.
body;for(let pauses=0;pauses<MAX_LOCKED_PAUSES&&next.isConnected&&isLocked(next);pauses++)await pause();for(let pauses=0;pauses<MAX_PAUSES4&&focusLags()&&(pauses<
2||askProbe("busy"));pauses++)await pause();filled2||=previous.value!=="";if(focusLags())next.focus();const box=focused();if(!(box instanceof HTMLInputElement)||
box===previous||isLocked(box))return false;box.select();return codeBoxes.includes(box)||!recOf(box)?.about}function prepareRange(el,role,text,part){const numeric=text.
trim()!==""&&Number.isFinite(Number(text));if(part)throw new Refusal(`is a ${role} and takes a whole value, without replace`);if(role==="slider"&&!numeric)throw new Refusal(
"is a slider and takes a number");if(role==="spinbutton")takeFocus(el);noteTyping(()=>{const[now,words2]=[aria(el,"aria-valuenow"),aria(el,"aria-valuetext")];const same=Number(
now)===Number(text)||el.innerText?.trim()===text;return el.isConnected&&numeric&&now?{value:words2||now,same,altered:!same&&altersText(text,words2)}:void 0});if(role===
"slider"||numeric&&!el.isContentEditable)return{how:role,text};if(el.isContentEditable)getSelection()?.selectAllChildren(el);return{how:"keys",text}}async function prepareRichText(el,text,part){
const host=editingHostOf(el);if(!part&&el===host){refuseExcerpt(text,hasGap(el)?{drawn:textWithin2([el])}:{whole:textWithin2([el])});focusRichText(el,text);return{
how:"rich",text,empty:!el.innerText.trim()}}if(hasGap(el))throw new Refusal("draws only a part of its text and does not give the rest, so replace cannot be used");
if(!part&&el.querySelectorAll("td,th").length>1)throw new Refusal("holds several cells; type into one of them");const{text:whole,places}=placedText(host);const stretch=el===
host?{from:0,to:whole.length}:stretchOf(el,places);const own=whole.slice(stretch.from,stretch.to);if(!part)refuseExcerpt(text,{whole:own});const edit=editOf(own,
part.replaceAll("\xA0"," "),text);focusRichText(host,whole.slice(0,stretch.from)+edit.result+whole.slice(stretch.to));await nextFrame();await selectWithin(el,own?
rangeOf(places,stretch.from+edit.from,stretch.from+edit.to):void 0);return{how:"insert",text,empty:!own}}async function selectWithin(el,range){const selection=getSelection();
const inner=el.querySelector("br")?.parentElement??el;if(range)selection?.setBaseAndExtent(range.startContainer,range.startOffset,range.endContainer,range.endOffset);else
selection?.collapse(inner,0);await nextFrame();if(el===editingHostOf(el)&&el.isConnected)return;const stays=el.contains(selection?.anchorNode??null)&&el.contains(
selection?.focusNode??null)&&(range||inner.clientWidth&&inner.clientHeight);if(!stays)throw new Refusal("is a part of an editor that cannot be selected; type in\
to the editor with replace")}function focusRichText(el,wanted){takeFocus(el);const takesKeys=focused()===el;noteTyping(()=>{if(!el.isConnected||!takesKeys||hasGap(
el))return void 0;const now=textWithin2([el]);const same=withoutSpaces(now)===withoutSpaces(wanted);const altered=!same&&wanted!==""&&[wanted,wanted.replace(LIST_NUMBERS,
"")].every(typed=>altersText(typed,now));return{value:maskCards(now),same,altered:altered&&!becameTags(el,wanted,now)}})}var callbacksSoFar=()=>setTimeout(()=>{})+
requestAnimationFrame(()=>{});async function focusAndWait(el){const before=callbacksSoFar();takeFocus(el);await Promise.resolve();if(callbacksSoFar()>before+2){
for(let pauses=0;pauses<MAX_PAUSES4&&(pauses===0||askProbe("busy"));pauses++)await pause();if(!hasFocus(el))takeFocus(el)}const now=focused();return now instanceof
HTMLInputElement||now instanceof HTMLTextAreaElement?now:el}function hasFocus(el){const now=focused()??document.body;const opened=(isField(now)||isEditor(now))&&
!recOf(now)?.about;return lineage(now).includes(el)||opened||el.isContentEditable&&now.contains(el)}function takeFocus(el){const before=focused();el.focus();const stayed=before!==
null&&focused()===before&&!lineage(before).includes(el)&&!before.contains(el);if(stayed||!hasFocus(el))throw new Refusal("does not take the focus; a dialog may \
hold it")}function checked(input,text){const{type}=input;const value=text.trim();const trial=Object.assign(document.createElement("input"),{type:type==="range"?
"number":type,value});const fits=type==="color"?/^#[\da-f]{6}$/i.test(value):trial.value!==""||value===""&&type!=="range";if(!fits)throw new Refusal(`is a ${type}\
 field and takes ${FORMS2[type]}`);return value}var holdsFocus=()=>document.hasFocus()&&!focused()?.matches("iframe,frame");function activeFrame(){const el=focused();
return(el&&frameDocs.get(el))??0}var paste=text=>offerPaste(focused()??document.documentElement,text);function insertLines(text){const el=focused();if(el instanceof
HTMLTextAreaElement&&!el.readOnly&&recOf(el)?.about){const room=el.maxLength<0?Infinity:el.maxLength-el.value.length+el.selectionEnd-el.selectionStart;el.setRangeText(
withUnixBreaks(text).slice(0,Math.max(room,0)),el.selectionStart,el.selectionEnd,"end");announce(el);return true}if(paste(text))return true;if(!(el instanceof HTMLElement)||
!el.isContentEditable)return false;const escaped=withUnixBreaks(text).replaceAll("&","&amp;").replaceAll("<","&lt;");const plain=el.contentEditable==="plaintext\
-only";return document.execCommand("insertHTML",false,plain?escaped:escaped.split("\n").map(line=>`<div style="white-space:pre-wrap">${line||"<br>"}</div>`).join(
""))}var upload_exports={};__export(upload_exports,{dropFiles:()=>dropFiles,dropTaker:()=>dropTaker,expectPicker:()=>expectPicker,forgetParts:()=>forgetParts,giveFiles:()=>giveFiles,
isControl:()=>isControl2,takePart:()=>takePart});var CONTROLS5="button, a[href], label, input, summary, [role=button], [role=link], [role=menuitem]";var parts=[];var forgetParts=()=>void parts.splice(0);function takePart(base64){
const text=atob(base64);const bytes=new Uint8Array(text.length);for(let i=0;i<text.length;i++)bytes[i]=text.charCodeAt(i);parts.push(new Blob([bytes]))}function transferOf(files){
const transfer=new DataTransfer;for(const file of files)transfer.items.add(new File(parts.splice(0,file.parts),file.name,{type:file.type}));return transfer}function giveFiles(input,files){
input.files=transferOf(files).files;announce(input)}function landingOf(el){const{left,top:top3,width,height}=el.getBoundingClientRect();const at={clientX:left+width/
2,clientY:top3+height/2};const hit=el.getRootNode().elementFromPoint(at.clientX,at.clientY);return{target:hit&&el.contains(hit)?hit:el,at}}function dragOver(el,files,ending){
const{target,at}=el===document.documentElement?{target:document.body??el,at:{}}:landingOf(el);const init={...at,dataTransfer:transferOf(files),bubbles:true,cancelable:true,
composed:true};target.dispatchEvent(new DragEvent("dragenter",init));const accepted=!target.dispatchEvent(new DragEvent("dragover",init));target.dispatchEvent(new DragEvent(
ending,init));return accepted}var expectPicker=()=>void askProbe("upload");function isControl2(id){confirmUnchanged();return controlOf(id).matches(CONTROLS5)}function dropTaker(id,files){
const el=controlOf(id);if(!dragOver(el,files,"dragleave"))return"";const listens=lineage(landingOf(el).target).some(above=>!above.contains(document.body)&&askProbe(
"drops",above));return listens||!dragOver(document.documentElement,files,"dragleave")?"zone":"page"}var dropFiles=(id,files)=>void dragOver(controlOf(id),files,
"drop");function listenOnWindow(){for(const listen of[listenForArrivals,listenForComplaints,listenForPresses,listenForRightClicks,listenForTooltips])listen(lifetime.signal)}
function start2(probeKey3){const world2=globalThis;world2.retire?.();world2.retire=()=>lifetime.abort();connectProbe(probeKey3);connectEditors(probeKey3);startWatching(
lifetime.signal);listenOnWindow();afterReopening(probeKey3,lifetime.signal,()=>{listenOnWindow();observeAgain()});return{adoptRoot,aimWheel,begin,capture,corners,
endPress,guardPress,hitFrame,inspect,locate,markup,nextFrame,prepare:prepare2,pressHolds,pressSwallowed,pressVerdict,reveal,scrolled:scrolled2,settle,settleIfBusy,
swallowPress,throughFrame,watch,...options_exports,...drops_exports,holders,activate,awaitPointerAnswer,isTiny,prepareBoxesAtFocus,swallowClick,appearanceChange,
excess,isOutstanding,activeFrame,enterCodeBox,expectAtFocus,focusRange,holdsFocus,insertLines,paste,rangeValue,sliderTrack,typedOutcome,beginDate,filledOutcome,
focusDate,keepFilled,leaveAndReturn,nextDateInput,takesDate,...upload_exports,...prompted_exports,innerScrollOf,largestInnerScroll,overflowToTheLeft,measureList,
moveList,documentOrigin,drawnText,enterSecret,frameCorners,textCorners,end(){endWatch();end()},linkFrame(frame,doc){frameDocs.set(frame,doc);mark(recOf(frame))},
lateDocument:()=>askProbe("late")?document:void 0,adoptListener(el){earlyListeners.add(el);facts.listening.add(el)},suspectHosts(){gatherAhead();return suspectHosts()},
isSelector(selector){try{return document.createDocumentFragment().querySelector(selector)===null}catch{return false}},focus:id=>controlOf(id).focus(),watchedControl(id){
confirmUnchanged();return[controlOf(id)]},elements:ids=>ids.map(id=>live.get(id)?.el??null),selectors:ids=>ids.map(id=>live.get(id)?.el).map(el=>el?selectorOf(el):
""),steadySelectors:id=>steadySelectors(elementOf(id)),layOut:()=>void document.documentElement?.getBoundingClientRect(),isSecretField:id=>secretLabel(id===void 0?
focused():controlOf(id),"")!=="",secretFocus:text=>secretLabel(focused(),text),viewport:()=>({width:innerWidth,height:innerHeight,left:scrollX,top:scrollY,scale:devicePixelRatio})}}return __toCommonJS(api_exports);})();
