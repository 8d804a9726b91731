var lo=Object.defineProperty;var po=Object.getOwnPropertyDescriptor;var m=(r,t,e)=>()=>{if(e)throw e[0];try{return r&&(t=r(r=0)),t}catch(i){throw e=[i],i}};var p=(r,t,e,i)=>{for(var s=i>1?void 0:i?po(t,e):t,n=r.length-1,o;n>=0;n--)(o=r[n])&&(s=(i?o(t,e,s):o(s))||s);return i&&s&&lo(t,e,s),s};var It,Bt,Fr,Bi,gt,Ui,y,Li,qr,jr=m(()=>{It=globalThis,Bt=It.ShadowRoot&&(It.ShadyCSS===void 0||It.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Fr=Symbol(),Bi=new WeakMap,gt=class{constructor(t,e,i){if(this._$cssResult$=!0,i!==Fr)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(Bt&&t===void 0){let i=e!==void 0&&e.length===1;i&&(t=Bi.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),i&&Bi.set(e,t))}return t}toString(){return this.cssText}},Ui=r=>new gt(typeof r=="string"?r:r+"",void 0,Fr),y=(r,...t)=>{let e=r.length===1?r[0]:t.reduce((i,s,n)=>i+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(s)+r[n+1],r[0]);return new gt(e,r,Fr)},Li=(r,t)=>{if(Bt)r.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let i=document.createElement("style"),s=It.litNonce;s!==void 0&&i.setAttribute("nonce",s),i.textContent=e.cssText,r.appendChild(i)}},qr=Bt?r=>r:r=>r instanceof CSSStyleSheet?(t=>{let e="";for(let i of t.cssRules)e+=i.cssText;return Ui(e)})(r):r});var co,mo,uo,ho,fo,go,Ut,Ni,bo,yo,bt,yt,Lt,zi,me,vt=m(()=>{jr();jr();({is:co,defineProperty:mo,getOwnPropertyDescriptor:uo,getOwnPropertyNames:ho,getOwnPropertySymbols:fo,getPrototypeOf:go}=Object),Ut=globalThis,Ni=Ut.trustedTypes,bo=Ni?Ni.emptyScript:"",yo=Ut.reactiveElementPolyfillSupport,bt=(r,t)=>r,yt={toAttribute(r,t){switch(t){case Boolean:r=r?bo:null;break;case Object:case Array:r=r==null?r:JSON.stringify(r)}return r},fromAttribute(r,t){let e=r;switch(t){case Boolean:e=r!==null;break;case Number:e=r===null?null:Number(r);break;case Object:case Array:try{e=JSON.parse(r)}catch{e=null}}return e}},Lt=(r,t)=>!co(r,t),zi={attribute:!0,type:String,converter:yt,reflect:!1,useDefault:!1,hasChanged:Lt};Symbol.metadata??=Symbol("metadata"),Ut.litPropertyMetadata??=new WeakMap;me=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=zi){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let i=Symbol(),s=this.getPropertyDescriptor(t,i,e);s!==void 0&&mo(this.prototype,t,s)}}static getPropertyDescriptor(t,e,i){let{get:s,set:n}=uo(this.prototype,t)??{get(){return this[e]},set(o){this[e]=o}};return{get:s,set(o){let d=s?.call(this);n?.call(this,o),this.requestUpdate(t,d,i)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??zi}static _$Ei(){if(this.hasOwnProperty(bt("elementProperties")))return;let t=go(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(bt("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(bt("properties"))){let e=this.properties,i=[...ho(e),...fo(e)];for(let s of i)this.createProperty(s,e[s])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[i,s]of e)this.elementProperties.set(i,s)}this._$Eh=new Map;for(let[e,i]of this.elementProperties){let s=this._$Eu(e,i);s!==void 0&&this._$Eh.set(s,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let i=new Set(t.flat(1/0).reverse());for(let s of i)e.unshift(qr(s))}else t!==void 0&&e.push(qr(t));return e}static _$Eu(t,e){let i=e.attribute;return i===!1?void 0:typeof i=="string"?i:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let i of e.keys())this.hasOwnProperty(i)&&(t.set(i,this[i]),delete this[i]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Li(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,i){this._$AK(t,i)}_$ET(t,e){let i=this.constructor.elementProperties.get(t),s=this.constructor._$Eu(t,i);if(s!==void 0&&i.reflect===!0){let n=(i.converter?.toAttribute!==void 0?i.converter:yt).toAttribute(e,i.type);this._$Em=t,n==null?this.removeAttribute(s):this.setAttribute(s,n),this._$Em=null}}_$AK(t,e){let i=this.constructor,s=i._$Eh.get(t);if(s!==void 0&&this._$Em!==s){let n=i.getPropertyOptions(s),o=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:yt;this._$Em=s;let d=o.fromAttribute(e,n.type);this[s]=d??this._$Ej?.get(s)??d,this._$Em=null}}requestUpdate(t,e,i,s=!1,n){if(t!==void 0){let o=this.constructor;if(s===!1&&(n=this[t]),i??=o.getPropertyOptions(t),!((i.hasChanged??Lt)(n,e)||i.useDefault&&i.reflect&&n===this._$Ej?.get(t)&&!this.hasAttribute(o._$Eu(t,i))))return;this.C(t,e,i)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:i,reflect:s,wrapped:n},o){i&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,o??e??this[t]),n!==!0||o!==void 0)||(this._$AL.has(t)||(this.hasUpdated||i||(e=void 0),this._$AL.set(t,e)),s===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[s,n]of this._$Ep)this[s]=n;this._$Ep=void 0}let i=this.constructor.elementProperties;if(i.size>0)for(let[s,n]of i){let{wrapped:o}=n,d=this[s];o!==!0||this._$AL.has(s)||d===void 0||this.C(s,void 0,n,d)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(i=>i.hostUpdate?.()),this.update(e)):this._$EM()}catch(i){throw t=!1,this._$EM(),i}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};me.elementStyles=[],me.shadowRootOptions={mode:"open"},me[bt("elementProperties")]=new Map,me[bt("finalized")]=new Map,yo?.({ReactiveElement:me}),(Ut.reactiveElementVersions??=[]).push("2.1.2")});function Qi(r,t){if(!Vr(r)||!r.hasOwnProperty("raw"))throw Error("invalid template strings array");return qi!==void 0?qi.createHTML(t):t}function Ue(r,t,e=r,i){if(t===V)return t;let s=i!==void 0?e._$Co?.[i]:e._$Cl,n=wt(t)?void 0:t._$litDirective$;return s?.constructor!==n&&(s?._$AO?.(!1),n===void 0?s=void 0:(s=new n(r),s._$AT(r,e,i)),i!==void 0?(e._$Co??=[])[i]=s:e._$Cl=s),s!==void 0&&(t=Ue(r,s._$AS(r,t.values),s,i)),t}var Gr,Fi,Nt,qi,Yr,ue,Kr,vo,Be,$t,wt,Vr,Vi,Wr,xt,ji,Wi,He,Gi,Yi,Zi,Zr,a,Ji,Xi,V,c,Ki,Ie,es,kt,zt,tt,Le,Ft,qt,jt,Wt,ts,xo,rs,xe=m(()=>{Gr=globalThis,Fi=r=>r,Nt=Gr.trustedTypes,qi=Nt?Nt.createPolicy("lit-html",{createHTML:r=>r}):void 0,Yr="$lit$",ue=`lit$${Math.random().toFixed(9).slice(2)}$`,Kr="?"+ue,vo=`<${Kr}>`,Be=document,$t=()=>Be.createComment(""),wt=r=>r===null||typeof r!="object"&&typeof r!="function",Vr=Array.isArray,Vi=r=>Vr(r)||typeof r?.[Symbol.iterator]=="function",Wr=`[ 	
\f\r]`,xt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ji=/-->/g,Wi=/>/g,He=RegExp(`>|${Wr}(?:([^\\s"'>=/]+)(${Wr}*=${Wr}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Gi=/'/g,Yi=/"/g,Zi=/^(?:script|style|textarea|title)$/i,Zr=r=>(t,...e)=>({_$litType$:r,strings:t,values:e}),a=Zr(1),Ji=Zr(2),Xi=Zr(3),V=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),Ki=new WeakMap,Ie=Be.createTreeWalker(Be,129);es=(r,t)=>{let e=r.length-1,i=[],s,n=t===2?"<svg>":t===3?"<math>":"",o=xt;for(let d=0;d<e;d++){let l=r[d],u,T,x=-1,A=0;for(;A<l.length&&(o.lastIndex=A,T=o.exec(l),T!==null);)A=o.lastIndex,o===xt?T[1]==="!--"?o=ji:T[1]!==void 0?o=Wi:T[2]!==void 0?(Zi.test(T[2])&&(s=RegExp("</"+T[2],"g")),o=He):T[3]!==void 0&&(o=He):o===He?T[0]===">"?(o=s??xt,x=-1):T[1]===void 0?x=-2:(x=o.lastIndex-T[2].length,u=T[1],o=T[3]===void 0?He:T[3]==='"'?Yi:Gi):o===Yi||o===Gi?o=He:o===ji||o===Wi?o=xt:(o=He,s=void 0);let C=o===He&&r[d+1].startsWith("/>")?" ":"";n+=o===xt?l+vo:x>=0?(i.push(u),l.slice(0,x)+Yr+l.slice(x)+ue+C):l+ue+(x===-2?d:C)}return[Qi(r,n+(r[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),i]},kt=class r{constructor({strings:t,_$litType$:e},i){let s;this.parts=[];let n=0,o=0,d=t.length-1,l=this.parts,[u,T]=es(t,e);if(this.el=r.createElement(u,i),Ie.currentNode=this.el.content,e===2||e===3){let x=this.el.content.firstChild;x.replaceWith(...x.childNodes)}for(;(s=Ie.nextNode())!==null&&l.length<d;){if(s.nodeType===1){if(s.hasAttributes())for(let x of s.getAttributeNames())if(x.endsWith(Yr)){let A=T[o++],C=s.getAttribute(x).split(ue),z=/([.?@])?(.*)/.exec(A);l.push({type:1,index:n,name:z[2],strings:C,ctor:z[1]==="."?Ft:z[1]==="?"?qt:z[1]==="@"?jt:Le}),s.removeAttribute(x)}else x.startsWith(ue)&&(l.push({type:6,index:n}),s.removeAttribute(x));if(Zi.test(s.tagName)){let x=s.textContent.split(ue),A=x.length-1;if(A>0){s.textContent=Nt?Nt.emptyScript:"";for(let C=0;C<A;C++)s.append(x[C],$t()),Ie.nextNode(),l.push({type:2,index:++n});s.append(x[A],$t())}}}else if(s.nodeType===8)if(s.data===Kr)l.push({type:2,index:n});else{let x=-1;for(;(x=s.data.indexOf(ue,x+1))!==-1;)l.push({type:7,index:n}),x+=ue.length-1}n++}}static createElement(t,e){let i=Be.createElement("template");return i.innerHTML=t,i}};zt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:i}=this._$AD,s=(t?.creationScope??Be).importNode(e,!0);Ie.currentNode=s;let n=Ie.nextNode(),o=0,d=0,l=i[0];for(;l!==void 0;){if(o===l.index){let u;l.type===2?u=new tt(n,n.nextSibling,this,t):l.type===1?u=new l.ctor(n,l.name,l.strings,this,t):l.type===6&&(u=new Wt(n,this,t)),this._$AV.push(u),l=i[++d]}o!==l?.index&&(n=Ie.nextNode(),o++)}return Ie.currentNode=Be,s}p(t){let e=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(t,i,e),e+=i.strings.length-2):i._$AI(t[e])),e++}},tt=class r{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,i,s){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=i,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=Ue(this,t,e),wt(t)?t===c||t==null||t===""?(this._$AH!==c&&this._$AR(),this._$AH=c):t!==this._$AH&&t!==V&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Vi(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==c&&wt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Be.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:i}=t,s=typeof i=="number"?this._$AC(t):(i.el===void 0&&(i.el=kt.createElement(Qi(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===s)this._$AH.p(e);else{let n=new zt(s,this),o=n.u(this.options);n.p(e),this.T(o),this._$AH=n}}_$AC(t){let e=Ki.get(t.strings);return e===void 0&&Ki.set(t.strings,e=new kt(t)),e}k(t){Vr(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,i,s=0;for(let n of t)s===e.length?e.push(i=new r(this.O($t()),this.O($t()),this,this.options)):i=e[s],i._$AI(n),s++;s<e.length&&(this._$AR(i&&i._$AB.nextSibling,s),e.length=s)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let i=Fi(t).nextSibling;Fi(t).remove(),t=i}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Le=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,i,s,n){this.type=1,this._$AH=c,this._$AN=void 0,this.element=t,this.name=e,this._$AM=s,this.options=n,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=c}_$AI(t,e=this,i,s){let n=this.strings,o=!1;if(n===void 0)t=Ue(this,t,e,0),o=!wt(t)||t!==this._$AH&&t!==V,o&&(this._$AH=t);else{let d=t,l,u;for(t=n[0],l=0;l<n.length-1;l++)u=Ue(this,d[i+l],e,l),u===V&&(u=this._$AH[l]),o||=!wt(u)||u!==this._$AH[l],u===c?t=c:t!==c&&(t+=(u??"")+n[l+1]),this._$AH[l]=u}o&&!s&&this.j(t)}j(t){t===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Ft=class extends Le{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===c?void 0:t}},qt=class extends Le{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==c)}},jt=class extends Le{constructor(t,e,i,s,n){super(t,e,i,s,n),this.type=5}_$AI(t,e=this){if((t=Ue(this,t,e,0)??c)===V)return;let i=this._$AH,s=t===c&&i!==c||t.capture!==i.capture||t.once!==i.once||t.passive!==i.passive,n=t!==c&&(i===c||s);s&&this.element.removeEventListener(this.name,this,i),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Wt=class{constructor(t,e,i){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(t){Ue(this,t)}},ts={M:Yr,P:ue,A:Kr,C:1,L:es,R:zt,D:Vi,V:Ue,I:tt,H:Le,N:qt,U:jt,B:Ft,F:Wt},xo=Gr.litHtmlPolyfillSupport;xo?.(kt,tt),(Gr.litHtmlVersions??=[]).push("3.3.3");rs=(r,t,e)=>{let i=e?.renderBefore??t,s=i._$litPart$;if(s===void 0){let n=e?.renderBefore??null;i._$litPart$=s=new tt(t.insertBefore($t(),n),n,void 0,e??{})}return s._$AI(r),s}});var Jr,F,$o,is=m(()=>{vt();vt();xe();xe();Jr=globalThis,F=class extends me{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=rs(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return V}};F._$litElement$=!0,F.finalized=!0,Jr.litElementHydrateSupport?.({LitElement:F});$o=Jr.litElementPolyfillSupport;$o?.({LitElement:F});(Jr.litElementVersions??=[]).push("4.2.2")});var ss=m(()=>{});var w=m(()=>{vt();xe();is();ss()});var h,ns=m(()=>{h=r=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(r,t)}):customElements.define(r,t)}});function g(r){return(t,e)=>typeof e=="object"?ko(r,t,e):((i,s,n)=>{let o=s.hasOwnProperty(n);return s.constructor.createProperty(n,i),o?Object.getOwnPropertyDescriptor(s,n):void 0})(r,t,e)}var wo,ko,Xr=m(()=>{vt();wo={attribute:!0,type:String,converter:yt,reflect:!1,hasChanged:Lt},ko=(r=wo,t,e)=>{let{kind:i,metadata:s}=e,n=globalThis.litPropertyMetadata.get(s);if(n===void 0&&globalThis.litPropertyMetadata.set(s,n=new Map),i==="setter"&&((r=Object.create(r)).wrapped=!0),n.set(e.name,r),i==="accessor"){let{name:o}=e;return{set(d){let l=t.get.call(this);t.set.call(this,d),this.requestUpdate(o,l,r,!0,d)},init(d){return d!==void 0&&this.C(o,void 0,r,d),d}}}if(i==="setter"){let{name:o}=e;return function(d){let l=this[o];t.call(this,d),this.requestUpdate(o,l,r,!0,d)}}throw Error("Unsupported decorator location: "+i)}});function M(r){return g({...r,state:!0,attribute:!1})}var os=m(()=>{Xr();});var as=m(()=>{});var Ne,rt=m(()=>{Ne=(r,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(r,t,e),e)});function Gt(r,t){return(e,i,s)=>{let n=o=>o.renderRoot?.querySelector(r)??null;if(t){let{get:o,set:d}=typeof i=="object"?e:s??(()=>{let l=Symbol();return{get(){return this[l]},set(u){this[l]=u}}})();return Ne(e,i,{get(){let l=o.call(this);return l===void 0&&(l=n(this),(l!==null||this.hasUpdated)&&d.call(this,l)),l}})}return Ne(e,i,{get(){return n(this)}})}}var ls=m(()=>{rt();});var ds=m(()=>{rt();});var ps=m(()=>{rt();});var cs=m(()=>{rt();});var ms=m(()=>{rt();});var E=m(()=>{ns();Xr();os();as();ls();ds();ps();cs();ms()});function Yt(r){(window.customCards??=[]).push({...r,preview:!0})}var Qr=m(()=>{"use strict"});function us(r,t){return To.some(e=>r?.[e]!==t?.[e])}function D(r,t,e){r.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0}))}var To,X=m(()=>{"use strict";To=["connection","config","locale","user","panels","dockedSidebar","kioskMode"]});function Y(r,t,e=`${t}s`){return`${r} ${r===1?t:e}`}var v,he,U=m(()=>{"use strict";v={loading:"Loading\u2026",waiting:"Waiting for brAIn",waitingDetail:"This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",adminOnly:"Only administrators can see this",adminOnlyDetail:"brAIn shows who does what at home, and can change automations.",failed:"brAIn could not load this",retry:"Try again",noAnswer:"Home Assistant did not answer. Check the connection, then try again.",copy:"Copy",copied:"Copied",copyByHand:"Selected. Copy it with your keyboard or menu.",dismiss:"Dismiss",undo:"Undo",earlier:r=>`${r} earlier`,cancel:"Cancel",starting:"Waiting for Home Assistant to start",reading:"Reading your history",unloaded:"brAIn is not running",unloadedDetail:"Check brAIn under Settings, Devices & services.",lookAgain:"Look again",lastLooked:r=>`Last looked ${r}`,more:r=>`${r} more in brAIn`,ago:r=>`${r} ago`,justNow:"just now",updated:"brAIn has been updated.",reload:"Reload the page",gaps:r=>`Times brAIn could not see (${r})`,gap:(r,t)=>`${r} to ${t}`,all:"All",pages:"Pages",newer:"Newer",older:"Older",range:(r,t,e)=>`${r} to ${t} of ${e}`},he={title:"Title",hideWhenEmpty:"Hide when there is nothing to answer",unknown:(r,t)=>`Unknown option "${r}". The options are: ${t.join(", ")}.`,bad:(r,t)=>`The option "${r}" must be ${t}.`,text:"text",flag:"true or false",count:"a whole number, 1 or more",oneOf:r=>`one of ${r.join(", ")}`}});function fs(r){let t=Date.now()-Date.parse(r),e=Eo.find(([,i])=>t>=i);return e?v.ago(Y(Math.floor(t/e[1]),e[0])):v.justNow}function Tt(r,t){return new Date(Date.parse(r)+t*Vt).toISOString().slice(0,10)}function ti(r,t){let e=JSON.stringify([r,t]),i=hs.get(e)??new Intl.DateTimeFormat(r,t);return hs.set(e,i),i}var _o,ei,So,Vt,Eo,hs,Kt,_t=m(()=>{"use strict";U();_o={hour:"numeric"},ei={day:"numeric",month:"short"},So={year:"numeric",month:"2-digit",day:"2-digit",hour:"2-digit",minute:"2-digit",hourCycle:"h23"},Vt=864e5,Eo=[["day",Vt],["hour",36e5],["minute",6e4]];hs=new Map,Kt=class{constructor(t){this.hass=t}number(t){return t.toLocaleString(this.hass.locale.language)}percent(t){return t.toLocaleString(this.hass.locale.language,{style:"percent"})}time(t,e){return this.format(new Date(t),{...this.clockStyle,second:e})}dateTime(t){return this.format(new Date(t),{...ei,...this.clockStyle})}day(t,e){return this.format(new Date(`${t}T00:00Z`),{...ei,weekday:e,timeZone:"UTC"})}date(t){return this.format(new Date(`${t}T00:00Z`),{...ei,year:"numeric",timeZone:"UTC"})}clock(t,e=0){let i=new Date(Date.parse(`2000-01-01T${t}Z`)+e*6e4);return this.format(i,{...this.clockStyle,timeZone:"UTC"})}place(t){let e=ti("en",{...So,timeZone:this.hass.config.time_zone}),{year:i,month:s,day:n,hour:o,minute:d}=Object.fromEntries(e.formatToParts(new Date(t)).map(({type:l,value:u})=>[l,u]));return{date:`${i}-${s}-${n}`,minute:Number(o)*60+Number(d)}}get clockStyle(){let{language:t,time_format:e}=this.hass.locale,i=ti(e==="system"?void 0:t,_o);return e==="12"||e!=="24"&&i.resolvedOptions().hour12?{hour:"numeric",minute:"2-digit",hourCycle:"h12"}:{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}}format(t,e){let{locale:i,config:s}=this.hass;return ti(i.language,{timeZone:s.time_zone,...e}).format(t)}}});var R,q=m(()=>{"use strict";w();E();X();_t();R=class extends F{get formats(){return new Kt(this.hass)}shouldUpdate(){return this.hass!==void 0}async focusOn(t){await this.updateComplete,this.renderRoot.querySelector(t)?.focus()}};p([g({attribute:!1,hasChanged:us})],R.prototype,"hass",2)});function k({label:r,press:t,look:e,name:i,id:s,busy:n,disabled:o}){let d=!n&&!o;return a`<button
    type="button"
    id=${s??c}
    class="button ${e??"plain"}"
    aria-label=${i??c}
    aria-disabled=${!d}
    @click=${()=>d&&t()}
  >
    ${n?a`<span class="spinner"></span>`:c}${r}
  </button>`}function ze(r,t,e,i=!1){return a`<button
    type="button"
    class="button icon"
    aria-label=${t}
    aria-disabled=${i}
    @click=${()=>i||e()}
  >
    <ha-icon .icon=${r}></ha-icon>
  </button>`}function K(r,t){return a`<span class="pill ${t??""}">${r}</span>`}function j(r,t,e=!1){return a`<details ?open=${e}>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${r}</summary>
    ${t}
  </details>`}function it(r){return a`<dl class="figures">
    ${r.map(([t,e])=>a`<div>
          <dt class="secondary small">${t}</dt>
          <dd>${e}</dd>
        </div>`)}
  </dl>`}function Zt(r,t){let e=Math.round(Math.min(Math.max(t,0),1)*100);return a`<div class="progress" role="progressbar" aria-label=${r} aria-valuenow=${e}>
    <div style="width: ${e}%"></div>
  </div>`}var gs,O=m(()=>{"use strict";w();gs=y`
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 0 16px;
    border: 1px solid transparent;
    border-radius: var(--ha-button-border-radius, 20px);
    background: none;
    color: var(--accent);
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
    transition: box-shadow 0.15s;
  }
  .button:hover {
    box-shadow: inset 0 0 0 40px color-mix(in srgb, currentColor 10%, transparent);
  }
  .button.plain {
    padding: 0 12px;
  }
  .button.filled {
    background: color-mix(in srgb, var(--primary-color) 80%, #000);
    color: var(--ha-color-on-primary-loud, var(--text-primary-color));
  }
  .button.tonal {
    background: var(--ha-color-fill-primary-normal-resting, var(--quiet-fill));
  }
  .button.icon {
    width: 40px;
    padding: 0;
    color: inherit;
  }
  .button[aria-disabled="true"] {
    opacity: 0.6;
    box-shadow: none;
    cursor: default;
  }
  .spinner {
    display: inline-block;
    width: 1.1em;
    height: 1.1em;
    border: 2px solid;
    border-right-color: transparent;
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  .pill {
    flex: none;
    padding: 2px 10px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 18%, transparent);
    font-size: var(--ha-font-size-s, 12px);
    font-weight: 500;
    --tone: var(--secondary-text-color);
  }
  .pill.accent {
    --tone: var(--primary-color);
  }
  .pill.good {
    --tone: var(--success-color);
  }
  .pill.warning {
    --tone: var(--warning-color);
  }
  .pill.bad {
    --tone: var(--error-color);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 4px;
    width: fit-content;
    min-height: 36px;
    padding-inline-end: 8px;
    border-radius: 8px;
    color: var(--secondary-text-color);
    font-weight: 500;
    list-style: none;
    cursor: pointer;
    --mdc-icon-size: 20px;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary ha-icon {
    display: flex;
    transition: rotate 0.15s;
  }
  details[open] > summary ha-icon {
    rotate: 90deg;
  }
  .figures {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
  .figures div {
    display: grid;
    align-content: space-between;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--quiet-fill);
  }
  .figures dd {
    font-size: var(--ha-font-size-2xl, 24px);
    line-height: 1.3;
  }
  .progress {
    width: 100%;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--divider-color);
  }
  .progress div {
    height: 100%;
    background: var(--primary-color);
    transition: width 0.3s;
  }
`});function Jt(r){let t=r.panels.brain?.config?._panel_custom?.module_url;return!t||import.meta.url.endsWith(t)?c:a`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${v.updated}</span>
    ${k({label:v.reload,press:()=>location.reload()})}
  </div>`}var ri=m(()=>{"use strict";w();O();U()});var Ro,_,B=m(()=>{"use strict";w();O();Ro=y`
  :host {
    display: block;
    color: var(--primary-text-color);
    line-height: 1.5;
    overflow-wrap: anywhere;
    /* The theme's own blue is too pale for small text, so it leans towards the text colour. */
    --accent: color-mix(in srgb, var(--primary-color) 65%, var(--primary-text-color));
    --quiet-fill: color-mix(in srgb, var(--primary-text-color) 5%, transparent);
    --hatch: repeating-linear-gradient(
      135deg,
      color-mix(in srgb, var(--secondary-text-color) 55%, transparent) 0 1px,
      transparent 1px 5px
    );
    --good: var(--ha-color-on-success-quiet, var(--success-color));
    --bad: var(--ha-color-on-danger-quiet, var(--error-color));
  }
  :host([hidden]) {
    display: none;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  dl,
  dd,
  figure {
    margin: 0;
    padding: 0;
  }
  ul {
    list-style: none;
  }
  h3 {
    font-size: var(--ha-font-size-l, 16px);
    font-weight: 500;
    line-height: 1.35;
  }
  a {
    color: var(--accent);
  }
  ha-icon {
    flex: none;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .secondary {
    color: var(--secondary-text-color);
  }
  .small {
    font-size: var(--ha-font-size-s, 12px);
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .inline {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .spread {
    justify-content: space-between;
  }
  .unseen-text {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .alert {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    --tone: var(--info-color);
  }
  .alert.error {
    --tone: var(--error-color);
  }
  .alert ha-icon {
    color: var(--tone);
  }
  .alert span {
    flex: 1;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 6px 8px 6px 0;
    border-bottom: 1px solid var(--divider-color);
    font-weight: inherit;
    text-align: start;
  }
  .count {
    padding-inline: 8px 0;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  tbody tr:last-child > * {
    border: none;
  }
  thead th {
    color: var(--secondary-text-color);
    font-weight: 500;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`,_=[Ro,gs]});var fe,Xt,st,ii=m(()=>{fe={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Xt=r=>(...t)=>({_$litDirective$:r,values:t}),st=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,i){this._$Ct=t,this._$AM=e,this._$Ci=i}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var Ao,bs,vs,ys,nt,$e,Co,Qt,xs,er,si=m(()=>{xe();({I:Ao}=ts),bs=r=>r,vs=r=>r.strings===void 0,ys=()=>document.createComment(""),nt=(r,t,e)=>{let i=r._$AA.parentNode,s=t===void 0?r._$AB:t._$AA;if(e===void 0){let n=i.insertBefore(ys(),s),o=i.insertBefore(ys(),s);e=new Ao(n,o,r,r.options)}else{let n=e._$AB.nextSibling,o=e._$AM,d=o!==r;if(d){let l;e._$AQ?.(r),e._$AM=r,e._$AP!==void 0&&(l=r._$AU)!==o._$AU&&e._$AP(l)}if(n!==s||d){let l=e._$AA;for(;l!==n;){let u=bs(l).nextSibling;bs(i).insertBefore(l,s),l=u}}}return e},$e=(r,t,e=r)=>(r._$AI(t,e),r),Co={},Qt=(r,t=Co)=>r._$AH=t,xs=r=>r._$AH,er=r=>{r._$AR(),r._$AA.remove()}});var $s,we,ws=m(()=>{xe();ii();si();$s=(r,t,e)=>{let i=new Map;for(let s=t;s<=e;s++)i.set(r[s],s);return i},we=Xt(class extends st{constructor(r){if(super(r),r.type!==fe.CHILD)throw Error("repeat() can only be used in text expressions")}dt(r,t,e){let i;e===void 0?e=t:t!==void 0&&(i=t);let s=[],n=[],o=0;for(let d of r)s[o]=i?i(d,o):o,n[o]=e(d,o),o++;return{values:n,keys:s}}render(r,t,e){return this.dt(r,t,e).values}update(r,[t,e,i]){let s=xs(r),{values:n,keys:o}=this.dt(t,e,i);if(!Array.isArray(s))return this.ut=o,n;let d=this.ut??=[],l=[],u,T,x=0,A=s.length-1,C=0,z=n.length-1;for(;x<=A&&C<=z;)if(s[x]===null)x++;else if(s[A]===null)A--;else if(d[x]===o[C])l[C]=$e(s[x],n[C]),x++,C++;else if(d[A]===o[z])l[z]=$e(s[A],n[z]),A--,z--;else if(d[x]===o[z])l[z]=$e(s[x],n[z]),nt(r,l[z+1],s[x]),x++,z--;else if(d[A]===o[C])l[C]=$e(s[A],n[C]),nt(r,s[x],s[A]),A--,C++;else if(u===void 0&&(u=$s(o,C,z),T=$s(d,x,A)),u.has(d[x]))if(u.has(d[A])){let ce=T.get(o[C]),zr=ce!==void 0?s[ce]:null;if(zr===null){let Ii=nt(r,s[x]);$e(Ii,n[C]),l[C]=Ii}else l[C]=$e(zr,n[C]),nt(r,s[x],zr),s[ce]=null;C++}else er(s[A]),A--;else er(s[x]),x++;for(;C<=z;){let ce=nt(r,l[z+1]);$e(ce,n[C]),l[C++]=ce}for(;x<=A;){let ce=s[x++];ce!==null&&er(ce)}return this.ut=o,Qt(r,l),V}})});var tr=m(()=>{ws()});function rr(r){let{code:t,message:e}=r??{};return typeof t=="string"&&typeof e=="string"?{code:t,message:e}:{code:"connection_lost",message:v.noAnswer}}var ni=m(()=>{"use strict";U()});function Fe(r,t="mdi:information-outline"){return a`<div class="alert"><ha-icon .icon=${t}></ha-icon><span>${r}</span></div>`}function qe(r){return a`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${r}</span>
  </div>`}var G,J=m(()=>{"use strict";w();ni();G=class{constructor(t){this.host=t}async run(t,e){if(!this.running){this.running=t,this.failure=void 0,this.host.requestUpdate();try{await e()}catch(i){this.failure={...rr(i),of:t}}finally{this.running=void 0,this.host.requestUpdate()}}}renderFailure(){return this.failure?qe(this.failure.message):c}}});var oe,St=m(()=>{"use strict";oe=class{constructor(t,e,i){this.host=t;this.rowSelector=e;this.fallback=i;t.addController(this)}hostUpdate(){let t=this.host.shadowRoot?.activeElement;this.held=t?{element:t,place:this.rows.findIndex(e=>e.contains(t))}:void 0}hostUpdated(){if(!this.held||this.host.shadowRoot?.activeElement)return;let{element:t,place:e}=this.held,{rows:i}=this;((t.isConnected?t:i[Math.min(Math.max(e,0),i.length-1)])??this.fallback())?.focus({preventScroll:!0})}get rows(){return[...this.host.renderRoot.querySelectorAll(this.rowSelector)]}}});function ai(r){Et=r;for(let t of oi)t.requestUpdate()}function te(r){ai([...Et.filter(t=>t.undo),r]),window.setTimeout(()=>li(r),r.undo?3e5:1e4)}function li(r){ai(Et.filter(t=>t!==r))}function ot(r,t,e){ai(Et.filter(({undo:i})=>i?.id!==r)),te({text:t,topic:e})}var Et,oi,ke,ae=m(()=>{"use strict";Et=[],oi=new Set;ke=class{constructor(t){this.host=t;t.addController(this)}about(t){return Et.filter(e=>!t||e.topic===t)}hostConnected(){oi.add(this.host),this.host.requestUpdate()}hostDisconnected(){oi.delete(this.host)}}});var je,di=m(()=>{"use strict";w();E();tr();J();O();q();St();U();B();ae();je=class extends R{constructor(){super();this.unfolded=!1;this.toasts=new ke(this);this.action=new G(this);new oe(this,".toast",()=>this.closest("[tabindex]"))}focusNewest(){return this.focusOn(".toast:last-of-type")}willUpdate(){this.toasts.about(this.topic).length<2&&(this.unfolded=!1)}render(){let e=this.toasts.about(this.topic),i=this.unfolded?[]:e.filter(({undo:s})=>s).slice(0,-1);return a`<div role="status" aria-atomic="false" class=${this.unfolded?"unfolded":""}>
      ${we(e.filter(s=>!i.includes(s)),s=>s,s=>this.renderToast(s,s.undo?i.length:0))}
    </div>`}renderToast(e,i){let{text:s,undo:n,link:o}=e,{failure:d}=this.action;return a`<div class="toast inline" tabindex="-1" role="group" aria-label=${s}>
      <p>${s}</p>
      <div class="buttons">
        ${n?this.renderUndo(n,e.topic):c}
        ${o?a`<a class="button plain" href=${o.href}>${o.label}</a>`:c}
        ${i?k({label:v.earlier(i),press:()=>this.unfolded=!0}):c}
        ${ze("mdi:close",v.dismiss,()=>this.dismiss(e))}
      </div>
      ${d&&d.of===n?.id?this.action.renderFailure():c}
    </div>`}renderUndo({id:e,run:i},s){return k({label:v.undo,busy:this.action.running===e,press:()=>this.action.run(e,async()=>ot(e,await i(this.hass),s))})}dismiss(e){(e.undo&&!this.unfolded?this.toasts.about(this.topic).filter(({undo:s})=>s):[e]).forEach(li)}};je.styles=[_,y`
      :host {
        position: sticky;
        z-index: 1;
        bottom: calc(8px + var(--safe-area-inset-bottom, 0px));
      }
      .unfolded {
        max-height: 60dvh;
        overflow-y: auto;
      }
      .toast {
        gap: 0 8px;
        max-width: 640px;
        margin: 8px auto;
        padding: 4px;
        padding-inline-start: 16px;
        border-radius: 8px;
        background: var(--ha-color-neutral-20, #363636);
        box-shadow: 0 3px 8px rgb(0 0 0 / 30%);
        color: #fff;
      }
      .toast > * {
        --accent: var(--ha-color-primary-80, #b9e6fc);
      }
      p {
        flex: 1 1 200px;
        padding: 8px 0;
      }
      .buttons {
        display: flex;
        flex-wrap: wrap;
        justify-content: end;
        margin-inline-start: auto;
      }
      .alert {
        width: 100%;
        margin: 0 0 8px;
        margin-inline-end: 12px;
      }
    `],p([g()],je.prototype,"topic",2),p([M()],je.prototype,"unfolded",2),je=p([h("brain-toaster")],je)});var ks,Te,pi=m(()=>{"use strict";w();E();X();q();ri();B();di();ae();ks=2,Te=class extends R{constructor(){super(...arguments);this.preview=!1;this.config={};this.connectedWhileHidden=!0;this.toasts=new ke(this)}setConfig(e){this.form.assertConfig(e),this.config=e}getCardSize(){let{data:e}=this.board;return ks+Math.max(e?this.rowsSize(e):0,ks)}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}hasNothingToSay(e){return e.status.phase!=="unloaded"&&!this.rowsSize(e)}render(){let{title:e}=this.config;return a`<ha-card
      tabindex="-1"
      @brain-toast=${this.focusToast}
      @brain-retry=${()=>this.board.refresh()}
    >
      ${e?a`<h2>${e}</h2>`:c} ${Jt(this.hass)} ${this.renderList()}
      <brain-toaster .hass=${this.hass} .topic=${this.topic}></brain-toaster>
    </ha-card>`}updated(){let e=!!this.config.hide_when_empty&&!this.preview&&this.isEmpty;e!==this.hidden&&(this.hidden=e,D(this,"card-visibility-changed",{value:!e}))}get isEmpty(){let{state:e,data:i}=this.board;return(i?this.hasNothingToSay(i):!["failed","waiting"].includes(e.is))&&!this.toasts.about(this.topic).length}async focusToast(){await this.updateComplete,await this.renderRoot.querySelector("brain-toaster")?.focusNewest()}static{this.styles=[_,y`
      ha-card {
        display: flow-root;
      }
      h2 {
        padding: 16px 16px 0;
        color: var(--ha-card-header-color, var(--primary-text-color));
        font-size: var(--ha-card-header-font-size, var(--ha-font-size-2xl, 24px));
        font-weight: 400;
      }
      .alert {
        margin: 16px 16px 0;
      }
      brain-toaster {
        margin: 0 8px;
      }
    `]}};p([g({type:Boolean})],Te.prototype,"preview",2),p([M()],Te.prototype,"config",2)});function ci(r){return{label:r,expected:he.flag,accepts:t=>typeof t=="boolean",selector:{boolean:{}}}}function ir(r){return{label:r,expected:he.count,accepts:t=>Number.isInteger(t)&&Number(t)>=1,selector:{number:{min:1,mode:"box"}}}}function Ts(r,t){let e=Object.entries(t).map(([i,s])=>({value:i,label:s}));return{label:r,expected:he.oneOf(Object.keys(t)),accepts:i=>typeof i=="string"&&Object.hasOwn(t,i),selector:{select:{mode:"dropdown",options:e}}}}function sr(r){let t=new Map(Object.entries({title:Mo,...r,hide_when_empty:ci(he.hideWhenEmpty)}));return{schema:[...t].map(([e,{selector:i}])=>({name:e,selector:i})),computeLabel:({name:e})=>t.get(e)?.label,assertConfig:e=>{for(let[i,s]of Object.entries(e)){if(Oo.includes(i)||s===void 0)continue;let n=t.get(i);if(!n)throw new Error(he.unknown(i,[...t.keys()]));if(!n.accepts(s))throw new Error(he.bad(i,n.expected))}}}}var Mo,Oo,mi=m(()=>{"use strict";U();Mo={label:he.title,expected:he.text,accepts:r=>typeof r=="string",selector:{text:{}}},Oo=["type","grid_options","layout_options","view_layout","visibility","disabled","card_mod","uix"]});function nr(r){return(t,e)=>t.subscribeMessage(e,{type:r},{resubscribe:!1})}function or(r){return async(t,e)=>e(await t.sendMessagePromise({type:r}))}function _s(r,t,e){new N(r,i=>t(i,e))}var Po,Do,Ho,N,Q=m(()=>{"use strict";ni();Po=["unknown_command","not_loaded","connection_lost"],Do=500,Ho=5e3,N=class{constructor(t,e){this.host=t;this.source=e;this.state={is:"loading"};this.attempt=0;this.forget=()=>{this.unsubscribe=void 0};this.reconnected=()=>{this.forget(),this.refresh()};t.addController(this)}get data(){return this.state.is==="loaded"?this.state.data:void 0}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{hass:t,isConnected:e}=this.host;t?.user&&!t.user.is_admin?this.state={is:"forbidden"}:t?.user&&e&&t.connection!==this.connection&&(this.hostDisconnected(),this.connection=t.connection,this.connection.addEventListener("ready",this.reconnected),this.connection.addEventListener("disconnected",this.forget),this.refresh())}hostDisconnected(){this.stop(),this.connection?.removeEventListener("ready",this.reconnected),this.connection?.removeEventListener("disconnected",this.forget),this.connection=void 0}restart(){return this.show({is:"loading"}),this.refresh()}async refresh(t=Do){if(this.stop(),!this.connection)return;let e=this.attempt;try{let i=await this.source(this.connection,s=>{e===this.attempt&&this.show({is:"loaded",data:s})});e===this.attempt?this.unsubscribe=i??void 0:await i?.()}catch(i){e===this.attempt&&this.fail(i,t)}}fail(t,e){let{code:i,message:s}=rr(t);if(Po.includes(i)){let n=Math.min(e*2,Ho);this.timer=window.setTimeout(()=>{this.refresh(n)},e),this.show({is:"waiting"})}else this.show(i==="unauthorized"?{is:"forbidden"}:{is:"failed",code:i,message:s})}show(t){this.state=t,this.host.requestUpdate()}stop(){this.attempt+=1,window.clearTimeout(this.timer),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function ar(r,t="info"){return r.filter(({severity:e})=>Ss.indexOf(e)>=Ss.indexOf(t))}function Es(r,t,e,i){return r.connection.sendMessagePromise({type:"brain/findings/end",finding_id:t,ending:e,note:i})}function Rs(r,t){return r.connection.sendMessagePromise({type:"brain/findings/undo",ending_id:t})}function ui(r,t,e){return r.connection.sendMessagePromise({type:"brain/findings/snooze",finding_id:t,hours:e})}function lr(r,t){return ui(r,t,0)}function As(r,t,e){return r.connection.sendMessagePromise({type:"brain/guesses/answer",guess_id:t,answer:e})}var Rt,Ss,at,We=m(()=>{"use strict";Q();Rt="findings",Ss=["info","warning","serious","critical"],at=nr("brain/findings/subscribe")});var $,At,_e=m(()=>{"use strict";U();$={name:"Findings",severities:{info:"Info",warning:"Warning",serious:"Serious",critical:"Critical"},firstSeen:r=>`first seen ${r}`,open:"Show me",named:(r,t)=>`${r}: ${t}`,members:r=>`What this covers (${r})`,membersUnlisted:r=>`And ${r} more.`,membersHelp:r=>`Your answer settles ${r===1?"this one":`these ${r}`}. Any that come later are still reported.`,fixed:"I've fixed it",wrong:"Wrong",note:{label:"Why is it wrong? (optional)",example:"It is meant to be that way",help:"brAIn will not report this again.",confirm:"Mark as wrong"},back:r=>`Back on the list: ${r}`,snooze:"Snooze",snoozeFor:"Snooze for",spans:{day:"A day",week:"A week",month:"A month"},snoozedFor:(r,t)=>`Snoozed for ${r.toLowerCase()}: ${t}`,snoozed:r=>`Snoozed (${r})`,until:r=>`until ${r}`,bringBack:"Bring back",guess:r=>`brAIn is not sure \xB7 open until ${r}`,yes:"Yes",no:"No",guessAnswered:"Your answer is in brAIn's memory.",waitingCount:r=>`${Y(r,"finding")} waiting for your answer`,unchecked:"The house has not been checked yet",allBlind:"No check could look",clear:r=>`${Y(r,"check")} ran and found nothing`,clearBut:r=>`${Y(r,"check")} ran and found nothing more`,clearDetail:"What you have already answered is left out.",onlySnoozed:r=>`${Y(r,"finding is","findings are")} snoozed.`,onlyLesser:r=>`Nothing at the level \u201C${r}\u201D or above`,blind:r=>`${Y(r,"check")} could not look`},At={name:"brAIn findings",description:"What brAIn has found broken in your house, to fix, dismiss or snooze.",floor:"Lowest severity to show",limit:"Most findings to show"}});function Cs(r){return r.connection.sendMessagePromise({type:"brain/run_checks"})}var Ms=m(()=>{"use strict"});function L(r,t=c,e){return a`<brain-notice .heading=${r} .icon=${e}>${t}</brain-notice>`}function dr(){return L(v.unloaded,a`<p>${v.unloadedDetail}</p>`,"mdi:power-plug-off")}function le(r,t){switch(r.is){case"loading":return L(v.loading);case"waiting":return L(v.waiting,a`<p>${v.waitingDetail}</p>`);case"forbidden":return L(v.adminOnly,a`<p>${v.adminOnlyDetail}</p>`,"mdi:lock-outline");case"failed":return L(v.failed,a`<p>${r.message}</p>
          ${k({label:v.retry,look:"tonal",press:t})}`,"mdi:alert-circle-outline")}}var Ge,Se=m(()=>{"use strict";w();E();O();U();B();Ge=class extends F{constructor(){super(...arguments);this.heading=""}render(){return a`
      <div class="picture">
        ${this.icon?a`<ha-icon .icon=${this.icon}></ha-icon>`:a`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `}};Ge.styles=[_,y`
      :host {
        display: flex;
        flex-direction: column;
        align-items: center;
        gap: 8px;
        max-width: 560px;
        margin: 0 auto;
        padding: 24px 16px;
        text-align: center;
      }
      .picture {
        display: flex;
        align-items: center;
        height: 40px;
        color: var(--secondary-text-color);
        font-size: 24px;
        --mdc-icon-size: 40px;
      }
      ha-icon {
        display: flex;
      }
    `],p([g()],Ge.prototype,"icon",2),p([g()],Ge.prototype,"heading",2),Ge=p([h("brain-notice")],Ge)});var re,hi=m(()=>{"use strict";w();E();X();J();Ms();O();q();St();U();Se();B();ae();re=class extends R{constructor(e){super();this.embedded=!1;this.action=new G(this);new oe(this,e,()=>this.renderRoot.querySelector(".list"))}render(){let{board:e}=this;return a`<div
      class="list ${this.embedded?"embedded":"stack"}"
      tabindex="-1"
      role="group"
      aria-label=${this.name}
    >
      ${e.is==="loaded"?this.renderBoard(e.data):this.frame(le(e,()=>D(this,"brain-retry")))}
    </div>`}frame(e){return this.embedded?a`<div class="ruled">${e}</div>`:a`<ha-card>${e}</ha-card>`}renderFooter(e,i,s,n){let o=e.phase==="ready"||i||this.action.running;return a`<footer class="stack">
      ${this.action.renderFailure()} ${n}
      ${s>i?a`<a href="/brain/${this.topic}">${v.more(s-i)}</a>`:c}
      ${o?this.renderLookAgain(e):c}
    </footer>`}answered({detail:e}){te({...e,topic:this.topic})}renderLookAgain({last_pass:e,phase:i}){let s=e?v.lastLooked(this.formats.dateTime(e)):c;return a`<div class="inline spread">
      <span class="secondary small">${i==="ready"?s:v[i]}</span>
      ${k({label:v.lookAgain,busy:this.action.running!==void 0,press:()=>this.action.run("look",()=>Cs(this.hass))})}
    </div>`}static{this.styles=[_,y`
      .list {
        position: relative;
        outline-offset: -2px;
      }
      .ruled + .ruled,
      .embedded footer:has(*) {
        border-top: 1px solid var(--divider-color);
      }
      footer:has(*) {
        padding-inline: 16px 4px;
      }
      footer.stack {
        gap: 4px;
      }
      .embedded footer:has(*) {
        padding-block: 4px;
      }
      .embedded footer > :is(p, a, .alert) {
        margin-top: 8px;
      }
    `]}};p([g({attribute:!1})],re.prototype,"board",2),p([g({type:Boolean})],re.prototype,"embedded",2),p([g({attribute:!1})],re.prototype,"limit",2)});var de,pr=m(()=>{"use strict";w();J();q();St();B();de=class extends R{constructor(){super();this.action=new G(this);new oe(this,"h3",()=>null)}focus(e){let i=()=>this.renderRoot.querySelector("h3")?.focus(e);this.hasUpdated?i():this.updateComplete.then(i)}answered(e){this.dispatchEvent(new CustomEvent("brain-answered",{detail:e}))}static{this.styles=[_,y`
      article {
        padding: 16px;
      }
      header {
        display: flex;
        align-items: center;
        gap: 12px;
      }
      header > ha-icon {
        display: flex;
        padding: 8px;
        border-radius: 50%;
        background: color-mix(in srgb, var(--row-tone, var(--primary-color)) 18%, transparent);
        color: color-mix(
          in srgb,
          var(--row-tone, var(--primary-color)) 65%,
          var(--primary-text-color)
        );
      }
    `]}}});var Ct,Os=m(()=>{"use strict";w();E();O();pr();We();_e();Ct=class extends de{render(){let{formats:t,guess:e}=this;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e.question}</h3>
          <p class="secondary small">
            ${$.guess(t.day(t.place(e.lapses).date))}
          </p>
        </div>
      </header>
      ${this.action.renderFailure()}
      <div class="inline">
        ${this.renderAnswer($.yes,!0)} ${this.renderAnswer($.no,!1)}
      </div>
    </article>`}renderAnswer(t,e){let{running:i}=this.action;return k({label:t,look:"tonal",busy:i===t,disabled:i!==void 0,press:()=>this.action.run(t,async()=>{await As(this.hass,this.guess.id,e),this.answered({text:$.guessAnswered})})})}};p([g({attribute:!1})],Ct.prototype,"guess",2),Ct=p([h("brain-guess")],Ct)});function Ye(r,t,e,i){return a`<div class="inline" role="group" aria-label=${r}>
    ${t.map(({value:s,label:n,count:o})=>a`<button
          type="button"
          class="chip"
          aria-pressed=${s===e}
          @click=${()=>i(s)}
        >
          ${s===e?a`<ha-icon icon="mdi:check"></ha-icon>`:c} ${n}
          ${o===void 0?c:a`<b>${o}</b>`}
        </button>`)}
  </div>`}function ie(r){return r.target.value}var Z,Ee=m(()=>{"use strict";w();Z=y`
  input,
  textarea {
    width: 100%;
    height: 48px;
    padding: 0 12px;
    border: none;
    border-bottom: 1px solid var(--secondary-text-color);
    border-radius: 4px 4px 0 0;
    background: var(--quiet-fill);
    color: inherit;
    font: inherit;
    /* Any smaller, and iOS zooms the page. */
    font-size: 16px;
  }
  ::placeholder {
    color: var(--secondary-text-color);
  }
  :is(input, textarea):focus-visible {
    outline-offset: -2px;
  }
  .search {
    position: relative;
  }
  .search > ha-icon {
    position: absolute;
    inset-inline-start: 12px;
    top: 12px;
    display: flex;
    color: var(--secondary-text-color);
    pointer-events: none;
  }
  .search input {
    padding-inline-start: 46px;
    text-overflow: ellipsis;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: 36px;
    padding: 0 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    --mdc-icon-size: 16px;
  }
  .chip:hover {
    background: var(--quiet-fill);
  }
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background: color-mix(in srgb, var(--primary-color) 20%, transparent);
  }
  .chip ha-icon {
    display: flex;
  }
  .chip b {
    font-weight: 600;
  }
`});var cr,Re,mr=m(()=>{"use strict";w();E();X();O();Ee();U();B();cr=500,Re=class extends F{constructor(){super(...arguments);this.busy=!1;this.note=""}render(){return a`
      <label for="note">${this.wording.label}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        maxlength=${cr}
        placeholder=${this.wording.example}
        @input=${e=>this.note=e.target.value}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${this.wording.help}</span><span>${this.note.length}/${cr}</span>
      </p>
      <div class="inline">
        ${k({label:this.wording.confirm,look:"filled",busy:this.busy,press:()=>this.confirm()})}
        ${k({label:v.cancel,press:()=>D(this,"brain-cancel")})}
      </div>
    `}firstUpdated(){this.renderRoot.querySelector("input")?.focus(),this.scrollIntoView({block:"nearest"})}onKey(e){e.isComposing||(e.key==="Enter"&&this.confirm(),e.key==="Escape"&&D(this,"brain-cancel"))}confirm(){D(this,"brain-confirm",this.note.trim())}};Re.styles=[_,Z,y`
      label {
        font-weight: 500;
      }
      input {
        margin: 4px 0;
      }
      #help {
        margin-bottom: 12px;
      }
    `],p([g({attribute:!1})],Re.prototype,"wording",2),p([g({type:Boolean})],Re.prototype,"busy",2),p([M()],Re.prototype,"note",2),Re=p([h("brain-note-form")],Re)});function fi(r){return r&&/^\/[\w-]/.test(r)?r:void 0}function Ps({members:r,count:t}){if(!r.length)return c;let e=t-r.length,i=$.members(t);return a`${j(i,a`<ul class="members stack" tabindex="0" aria-label=${i}>
        ${r.map(Io)}
        ${e?a`<li class="secondary">${$.membersUnlisted(e)}</li>`:c}
      </ul>`)}
    <p class="secondary small">${$.membersHelp(t)}</p>`}function Io({title:r,detail:t,link:e}){let i=fi(e);return a`<li>
    <p>${i?a`<a href=${i}>${r}</a>`:r}</p>
    <p class="secondary">${t}</p>
  </li>`}var Ds=m(()=>{"use strict";w();O();_e()});function Hs(r,t){return{id:r,run:async e=>$.back((await t(e,r)).title)}}var Bo,Uo,Lo,Ke,Is=m(()=>{"use strict";w();E();X();O();_t();U();mr();pr();We();_e();Ds();Bo={info:"mdi:information-outline",warning:"mdi:alert-outline",serious:"mdi:alert-circle-outline",critical:"mdi:alert-octagon"},Uo=[[$.spans.day,24],[$.spans.week,168],[$.spans.month,720]],Lo=6e4,Ke=class extends de{connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),Lo)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{severity:t,title:e,detail:i,first_seen:s}=this.finding;return a`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${Bo[t]}></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e}</h3>
          <p class="secondary small">
            <b>${$.severities[t]}</b> ·
            <time datetime=${s} title=${this.formats.dateTime(s)}
              >${$.firstSeen(fs(s))}</time
            >
          </p>
        </div>
      </header>
      <p>${i} ${this.renderLink()}</p>
      <slot name="chart"></slot>
      <div class="covers">${Ps(this.finding)}</div>
      ${this.action.renderFailure()} ${this.renderStep()}
    </article>`}renderLink(){let{link:t,title:e,subjects:[i,...s]}=this.finding,n=fi(t),o=$.named($.open,e);return n?a`<a class="link" href=${n} aria-label=${o}>${$.open}</a>`:!i||s.length||!Object.hasOwn(this.hass.states,i)?c:a`<button type="button" class="link" aria-label=${o} @click=${()=>D(this,"hass-more-info",{entityId:i})}>
      ${$.open}
    </button>`}renderStep(){if(this.asking==="wrong")return this.renderNote();if(this.asking==="snooze")return this.renderSnoozes();let{running:t}=this.action,e=t!==void 0;return a`<div class="inline">
      ${k({label:$.fixed,look:"tonal",busy:t==="fixed",press:()=>this.end("fixed")})}
      ${k({id:"wrong",label:$.wrong,disabled:e,press:()=>this.asking="wrong"})}
      ${k({id:"snooze",label:$.snooze,disabled:e,press:()=>this.askHowLong()})}
    </div>`}renderNote(){return a`<brain-note-form
      .wording=${$.note}
      .busy=${this.action.running==="wrong"}
      @brain-confirm=${({detail:t})=>this.end("wrong",t)}
      @brain-cancel=${this.cancel}
    ></brain-note-form>`}renderSnoozes(){let{running:t}=this.action;return a`<div
      role="group"
      aria-labelledby="how-long"
      @keydown=${({key:e})=>e==="Escape"&&this.cancel()}
    >
      <p id="how-long">${$.snoozeFor}</p>
      <div class="inline">
        ${Uo.map(([e,i])=>k({label:e,look:"tonal",busy:t===e,press:()=>this.snooze(e,i)}))}
        ${k({label:v.cancel,press:()=>this.cancel()})}
      </div>
    </div>`}askHowLong(){this.asking="snooze",this.focusOn("#how-long + div button")}cancel(){let t=this.asking;this.asking=void 0,this.focusOn(`#${t}`)}end(t,e=""){return this.action.run(t,async()=>{let{ending_id:i,summary:s}=await Es(this.hass,this.finding.id,t,e);this.answered({text:s,undo:Hs(i,Rs)})})}snooze(t,e){return this.action.run(t,async()=>{let{id:i,title:s}=await ui(this.hass,this.finding.id,e);this.answered({text:$.snoozedFor(t,s),undo:Hs(i,lr)})})}};Ke.styles=[de.styles,y`
      .info {
        --row-tone: var(--info-color);
      }
      .warning {
        --row-tone: var(--warning-color);
      }
      .serious,
      .critical {
        --row-tone: var(--error-color);
      }
      .critical header > ha-icon {
        background: var(--error-color);
        color: #fff;
      }
      b {
        color: var(--primary-text-color);
        font-weight: 500;
      }
      .link {
        padding: 0;
        border: none;
        background: none;
        color: var(--accent);
        font: inherit;
        font-weight: 500;
        text-decoration: underline;
        white-space: nowrap;
        cursor: pointer;
      }
      .covers {
        margin-top: -8px;
      }
      .covers:not(:has(*)) {
        display: none;
      }
      summary {
        margin-inline-start: -6px;
      }
      .members {
        max-height: 320px;
        margin-bottom: 8px;
        padding: 12px;
        overflow-y: auto;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      #how-long {
        margin-bottom: 4px;
        font-weight: 500;
      }
    `],p([g({attribute:!1})],Ke.prototype,"finding",2),p([M()],Ke.prototype,"asking",2),Ke=p([h("brain-finding")],Ke)});function ur(r,t){let e=new Map;for(let i of r)e.set(t(i),[...e.get(t(i))??[],i]);return[...e]}var gi=m(()=>{"use strict"});function Bs({findings:r,snoozed:t,status:e},i="info"){let{phase:s,ran:n,blind:o}=e;return s==="unloaded"?dr():s!=="ready"?L($.unchecked,a`<p>${v[s]}</p>`):n?r.length?L($.onlyLesser($.severities[i]),c,"mdi:filter-outline"):t.length?L($.clearBut(n),a`<p>${$.onlySnoozed(t.length)}</p>`,"mdi:sleep"):L($.clear(n),a`<p>${$.clearDetail}</p>`,"mdi:check-circle-outline"):L(o.length?$.allBlind:$.unchecked,c,"mdi:eye-off-outline")}function Us({blind:r},t){if(!r.length)return c;let e=ur(r,({reason:i})=>i).map(([i,s])=>a`<li>
        <p>${i}</p>
        <p class="secondary small">${s.map(({label:n})=>n).join(" \xB7 ")}</p>
      </li>`);return j($.blind(r.length),a`<ul class="stack">
      ${e}
    </ul>`,t)}var Ls=m(()=>{"use strict";w();O();gi();U();Se();_e()});var lt,bi=m(()=>{"use strict";w();E();tr();J();hi();O();ae();We();Os();_e();Is();Ls();lt=class extends re{constructor(){super("brain-guess, brain-finding");this.name=$.name;this.topic=Rt;this.waking=new G(this)}renderBoard(e){let{hass:i}=this,{findings:s,guesses:n,status:o}=e,d=ar(s,this.floor).slice(0,this.limit),l=[this.renderSnoozed(e.snoozed),Us(o,!d.length)];return a`
      <p class="unseen-text" role="status">
        ${s.length?$.waitingCount(s.length):""}
      </p>
      ${we(n,({id:u})=>u,u=>this.frame(a`<brain-guess
              .hass=${i}
              .guess=${u}
              @brain-answered=${this.answered}
            ></brain-guess>`))}
      ${we(d,({id:u})=>u,u=>this.frame(a`<brain-finding
              .hass=${i}
              .finding=${u}
              @brain-answered=${this.answered}
            ></brain-finding>`))}
      ${d.length?c:this.frame(Bs(e,this.floor))}
      ${this.renderFooter(o,d.length,s.length,l)}
    `}renderSnoozed(e){if(!e.length)return c;let i=we(e,({id:s})=>s,({id:s,title:n,severity:o,snoozed_until:d})=>a`<li class="snoozed">
          <div>
            <p>${n}</p>
            <p class="secondary small">
              ${$.severities[o]} ·
              ${d&&$.until(this.formats.dateTime(d))}
            </p>
          </div>
          ${k({label:$.bringBack,name:$.named($.bringBack,n),busy:this.waking.running===s,press:()=>this.wake(s,n)})}
        </li>`);return j($.snoozed(e.length),a`${this.waking.renderFailure()}
        <ul class="stack">
          ${i}
        </ul>`)}async wake(e,i){await this.waking.run(e,async()=>{await lr(this.hass,e),ot(e,$.back(i),Rt)})}};lt.styles=[re.styles,y`
      summary {
        margin-inline-start: -6px;
      }
      details ul {
        padding-bottom: 8px;
        padding-inline-start: 18px;
      }
      .snoozed {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
      }
    `],p([g({attribute:!1})],lt.prototype,"floor",2),lt=p([h("brain-finding-list")],lt)});var zs,Ns,No,zo,hr,Fs=m(()=>{"use strict";w();E();Qr();pi();mi();Q();We();_e();bi();zs="brain-findings-card",Ns=sr({min_severity:Ts(At.floor,$.severities),max_findings:ir(At.limit)}),No=4,zo=3,hr=class extends Te{constructor(){super(...arguments);this.board=new N(this,at);this.form=Ns;this.topic=Rt}static getConfigForm(){return Ns}static getStubConfig(){return{title:$.name}}rowsSize({findings:e,guesses:i}){let{min_severity:s,max_findings:n}=this.config;return ar(e,s).slice(0,n).length*No+i.length*zo}hasNothingToSay(e){let{ran:i,blind:s}=e.status;return super.hasNothingToSay(e)&&(i>0||!s.length)}renderList(){return a`<brain-finding-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .floor=${this.config.min_severity}
      .limit=${this.config.max_findings}
    ></brain-finding-list>`}};hr=p([h(zs)],hr);Yt({type:zs,name:At.name,description:At.description})});function qs(r,t){return r.connection.sendMessagePromise({type:"brain/proposals/trial",proposal_id:t})}function js(r,t){return r.connection.sendMessagePromise({type:"brain/proposals/accept",proposal_id:t})}function Ws(r,t,e){return r.connection.sendMessagePromise({type:"brain/proposals/decline",proposal_id:t,...e?{note:e}:{}})}var fr,Ae,Ve=m(()=>{"use strict";Q();fr="proposals",Ae=nr("brain/proposals/subscribe")});var Ce,yi=m(()=>{"use strict";Ce={name:"brAIn",menu:"Sidebar toggle",tabs:"brAIn pages",waiting:(r,t)=>`${r}, ${t} waiting`,settings:"brAIn settings"}});var pe,Gs=m(()=>{"use strict";w();E();B();yi();pe=class extends F{constructor(){super(...arguments);this.links=[];this.current="";this.moreLeft=!1;this.moreRight=!1;this.sizes=new ResizeObserver(()=>this.showCurrent())}render(){return a`
      <nav aria-label=${Ce.tabs} @scroll=${this.measure}>
        ${this.links.map(({path:e,label:i,count:s})=>a`<a
              href="/brain/${e}"
              aria-current=${e===this.current?"page":c}
              aria-label=${s?Ce.waiting(i,s):c}
              >${i}${s?a`<b class="small">${s}</b>`:c}</a
            >`)}
      </nav>
      ${this.moreLeft?this.renderArrow("left",-1):c}
      ${this.moreRight?this.renderArrow("right",1):c}
    `}firstUpdated(){for(let e of[this.nav,...this.nav.querySelectorAll("a")])this.sizes.observe(e)}updated(e){e.has("current")&&this.showCurrent()}renderArrow(e,i){return a`<div class="arrow ${e}" aria-hidden="true" @click=${()=>this.nav.scrollBy({left:i*this.nav.clientWidth/2,behavior:"smooth"})}>
      <ha-icon icon="mdi:chevron-${e}"></ha-icon>
    </div>`}showCurrent(){let e=this.nav.querySelector("[aria-current]")?.getBoundingClientRect(),{left:i,right:s}=this.nav.getBoundingClientRect();e&&(this.nav.scrollLeft+=(e.left+e.right-i-s)/2),this.measure()}measure(){let{left:e,right:i}=this.nav.getBoundingClientRect(),s=[...this.nav.children].map(n=>n.getBoundingClientRect());this.moreLeft=s.some(n=>n.left<e-1),this.moreRight=s.some(n=>n.right>i+1)}};pe.styles=[_,y`
      :host {
        position: relative;
        height: 44px;
        color: inherit;
      }
      nav {
        display: flex;
        justify-content: safe center;
        height: 100%;
        overflow-x: auto;
        scroll-padding-inline: 40px;
        scrollbar-width: none;
      }
      a {
        display: flex;
        flex: none;
        align-items: center;
        gap: 6px;
        padding: 2px clamp(10px, 3vw, 16px) 0;
        border-bottom: 2px solid transparent;
        color: inherit;
        font-weight: 500;
        text-decoration: none;
        opacity: 0.8;
      }
      a:focus-visible {
        outline-offset: -2px;
      }
      a[aria-current] {
        border-color: var(--app-header-selection-bar-color, var(--primary-color));
        opacity: 1;
      }
      b {
        min-width: 20px;
        padding: 1px 6px;
        border-radius: 10px;
        background: color-mix(in srgb, currentColor 14%, transparent);
        font-weight: 600;
        text-align: center;
      }
      .arrow {
        position: absolute;
        inset-block: 0;
        display: flex;
        align-items: center;
        cursor: pointer;
        --fade: var(--app-header-background-color) 60%, transparent;
      }
      .arrow ha-icon {
        display: flex;
      }
      .left {
        left: 0;
        padding-right: 12px;
        background: linear-gradient(to right, var(--fade));
      }
      .right {
        right: 0;
        padding-left: 12px;
        background: linear-gradient(to left, var(--fade));
      }
    `],p([g({attribute:!1})],pe.prototype,"links",2),p([g()],pe.prototype,"current",2),p([M()],pe.prototype,"moreLeft",2),p([M()],pe.prototype,"moreRight",2),p([Gt("nav")],pe.prototype,"nav",2),pe=p([h("brain-tab-bar")],pe)});var H,gr=m(()=>{"use strict";H={name:"Activity",day:"Day",earlier:"Previous day",later:"Next day",today:"Today",refresh:"Refresh",search:"Search by name, state or cause",causes:"Cause",changes:"Changes",found:(r,t)=>`${r}. Changes listed: ${t}.`,gap:(r,t)=>`brAIn could not see from ${r} to ${t}.`,midnight:"midnight",unseen:"brAIn could not see this day",unseenDetail:"Home Assistant was not running, or the recorder held nothing from this day when brAIn looked. Things may well have changed.",quiet:"No changes",partlyQuiet:"No changes in the time that brAIn could see",quietDetail:"brAIn follows what can be switched or set, such as lights, covers, locks and heating. Sensors are not listed.",noMatch:"No changes match",clear:"Show all"}});function dt({offset:r,size:t,total:e,turn:i},s){if(e<=t&&!r)return c;let n=Math.min(r+t,e);return a`<nav class="inline spread" aria-label=${v.pages}>
    ${k({label:v.newer,disabled:!r,press:()=>i(r-t)})}
    <span class="secondary small" role="status">
      ${v.range(s.number(r+1),s.number(n),s.number(e))}
    </span>
    ${k({label:v.older,disabled:n>=e,press:()=>i(r+t)})}
  </nav>`}var br=m(()=>{"use strict";w();O();U()});var Ys=m(()=>{"use strict"});function vi({start:r,end:t},e){let i=s=>e.place(s).minute?e.time(s):H.midnight;return H.gap(i(r),i(t))}var Fo,pt,Ks=m(()=>{"use strict";w();E();X();q();B();gr();Fo={person:"mdi:account",voice:"mdi:microphone",automation:"mdi:robot",script:"mdi:script-text",scene:"mdi:palette",program:"mdi:api",brain:"mdi:brain",echo:"mdi:link-variant"};pt=class extends R{render(){let{rows:t}=this.activity;return a`<ul aria-label=${H.changes}>
      ${t.map((e,i)=>a`${this.renderChange(e)}${this.renderGaps(e,t[i+1])}`)}
    </ul>`}renderChange({at:t,entity_id:e,name:i,...s}){return a`<li class=${s.cause}>
      <ha-icon .icon=${Fo[s.cause]??"mdi:help"}></ha-icon>
      <div>
        <p>
          <button type="button" @click=${()=>D(this,"hass-more-info",{entityId:e})}>
            ${i}
          </button>
          <span class="secondary" aria-hidden="true">→</span> ${s.state_label}
        </p>
        <p class="secondary small">${s.who}</p>
      </div>
      <time class="secondary small" datetime=${t}>${this.formats.time(t,"2-digit")}</time>
    </li>`}renderGaps(t,e){if(!e)return c;let[i,s]=[Date.parse(e.at),Date.parse(t.at)];return this.activity.gaps.filter(({start:n,end:o})=>i<=Date.parse(n)&&Date.parse(o)<=s).reverse().map(n=>a`<li class="gap secondary"><i></i>${vi(n,this.formats)}</li>`)}};pt.styles=[_,y`
      li {
        display: flex;
        align-items: center;
        gap: 12px;
        padding: 8px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      li > div {
        flex: 1;
      }
      ha-icon,
      i {
        display: flex;
        flex: none;
        width: 36px;
        height: 36px;
        padding: 8px;
        border-radius: 50%;
        background: var(--quiet-fill);
        color: var(--secondary-text-color);
        --mdc-icon-size: 20px;
      }
      i {
        background: var(--hatch);
      }
      :is(.person, .voice) ha-icon {
        background: color-mix(in srgb, var(--primary-color) 18%, transparent);
        color: var(--accent);
      }
      .echo {
        color: var(--secondary-text-color);
      }
      .echo ha-icon {
        background: none;
      }
      button {
        padding: 0;
        border: none;
        background: none;
        color: inherit;
        font: inherit;
        font-weight: 500;
        text-align: start;
        cursor: pointer;
      }
      button:hover {
        text-decoration: underline;
      }
      time {
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
    `],p([g({attribute:!1})],pt.prototype,"activity",2),pt=p([h("brain-activity-list")],pt)});var jo,Ze,Zs=m(()=>{"use strict";w();E();Ve();J();O();q();Ee();_t();U();Se();br();Q();B();Ys();gr();Ks();jo=250,Ze=class extends R{constructor(){super();this.selection={search:"",offset:0};this.activity=new N(this,async(e,i)=>{let{selection:s}=this,n={type:"brain/activity/list",limit:50,...s};i(await e.sendMessagePromise(n)),s===this.selection&&(this.answered=s)});new N(this,e=>Ae(e,()=>{this.activity.refresh()}))}render(){let{state:e}=this.activity;if(e.is!=="loaded")return a`<ha-card>${le(e,()=>this.select({date:void 0}))}</ha-card>`;let{data:i}=e,{formats:s}=this,n=H.found(s.day(i.date,"long"),s.number(i.total));return a`<div class="stack">
      <ha-card>
        <div class="body stack">${this.renderDays(i)} ${this.renderFilters(i)}</div>
      </ha-card>
      <p class="unseen-text" role="status">${i.seen?n:H.unseen}</p>
      <ha-card>
        <section
          class="body stack"
          tabindex="-1"
          aria-label=${s.day(i.date,"long")}
          aria-busy=${this.answered!==this.selection}
        >
          ${i.seen?i.gaps.map(o=>Fe(vi(o,s),"mdi:eye-off-outline")):c}
          ${i.notes.map(o=>Fe(o))}
          ${i.rows.length?this.renderRows(i):this.renderEmpty(i)}
        </section>
      </ha-card>
    </div>`}renderDays({first_date:e,last_date:i}){let s=this.selection.date??i,n=o=>{e<=o&&o<=i&&this.select({date:o===i?void 0:o})};return a`<div class="days">
      ${ze("mdi:chevron-left",H.earlier,()=>n(Tt(s,-1)),s<=e)}
      <label>
        <span aria-hidden="true">${this.formats.day(s,"long")}</span>
        <input
          type="date"
          aria-label=${H.day}
          min=${e}
          max=${i}
          .value=${s}
          @click=${o=>o.target.showPicker?.()}
          @change=${o=>n(ie(o))}
        />
      </label>
      ${ze("mdi:chevron-right",H.later,()=>n(Tt(s,1)),s>=i)}
      ${k({label:s===i?H.refresh:H.today,press:()=>n(i)})}
    </div>`}renderFilters({causes:e,seen:i}){let{cause:s,search:n}=this.selection,o=e.reduce((l,{count:u})=>l+u,0),d=[{cause:void 0,label:v.all,count:o},...e.filter(({cause:l,count:u})=>u||l===s)].map(({cause:l,label:u,count:T})=>({value:l,label:u,count:i?this.formats.number(T):void 0}));return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          type="search"
          autocomplete="off"
          maxlength=${200}
          aria-label=${H.search}
          placeholder=${H.search}
          .value=${n}
          @input=${l=>this.select({search:ie(l)},jo)}
        />
      </div>
      ${Ye(H.causes,d,s,l=>this.select({cause:l}))}`}renderRows(e){let i=s=>{this.select({date:e.date,offset:s,until:s?e.end:void 0}),this.renderRoot.querySelector("section")?.scrollIntoView({block:"start"})};return a`<brain-activity-list .hass=${this.hass} .activity=${e}></brain-activity-list>
      ${dt({offset:e.offset,size:50,total:e.total,turn:i},this.formats)}`}renderEmpty({seen:e,gaps:i}){if(!e)return L(H.unseen,a`<p>${H.unseenDetail}</p>`,"mdi:eye-off-outline");if(this.answered?.cause||this.answered?.search){let n=()=>{this.select({cause:void 0,search:""}),this.focusOn("section")};return L(H.noMatch,k({label:H.clear,press:n}),"mdi:magnify")}let s=i.length?H.partlyQuiet:H.quiet;return L(s,a`<p>${H.quietDetail}</p>`,"mdi:sleep")}select(e,i=0){this.selection={...this.selection,offset:0,until:void 0,...e},window.clearTimeout(this.typing),this.typing=window.setTimeout(()=>{this.activity.refresh()},i)}};Ze.styles=[_,Z,y`
      .body {
        padding: 12px 16px 16px;
      }
      section.body {
        padding-bottom: 8px;
        transition: opacity 0.15s 0.15s;
      }
      section[aria-busy="true"] {
        opacity: 0.5;
      }
      section > .alert:first-child {
        margin-top: 4px;
      }
      .days {
        display: flex;
        align-items: center;
        margin-inline: -8px;
      }
      .days > :last-child {
        margin-inline-start: auto;
      }
      .days .icon:dir(rtl) {
        scale: -1 1;
      }
      /* The browser's own date picker, behind the day as the user's profile writes it. */
      .days label {
        position: relative;
        flex: 0 1 180px;
        padding: 8px 0;
        border-radius: 8px;
        font-size: var(--ha-font-size-l, 16px);
        font-weight: 500;
        text-align: center;
      }
      .days label:hover {
        background: var(--quiet-fill);
      }
      .days label:focus-within {
        outline: 2px solid var(--accent);
      }
      .days input {
        position: absolute;
        inset: 0;
        height: 100%;
        opacity: 0;
        cursor: pointer;
      }
    `],p([M()],Ze.prototype,"selection",2),p([M()],Ze.prototype,"answered",2),Ze=p([h("brain-activity-view")],Ze)});var b,ee=m(()=>{"use strict";b={name:"Diagnostics",problems:"Problems",checks:"House checks",checksEmpty:"There are no checks.",checksHelp:"How each check last ended, its open findings, and how you have answered it.",columns:{check:"Check",open:"Open",fixed:"Fixed",wrong:"Wrong"},standings:{failed:"Failed",skipped:"Skipped",waiting:"Not run yet",off:"Turned off",ran:"Ran"},tally:(r,t)=>`${r} ${t.toLowerCase()}`,ran:r=>`Ran ${r}`,lastRan:r=>`Last ran ${r}`,neverRan:"Has never run",onTrial:"On trial",shadow:"Checks on trial",shadowHelp:"A check on trial runs, but its findings are only counted here.",shadowEmpty:"No check is on trial.",settled:"Findings you have answered",settledEmpty:"No answer is holding a finding back.",endings:{fixed:"Fixed",wrong:"Wrong"},unsettle:"Report it again",unsettled:r=>`Will be reported whenever brAIn sees it: ${r}`,ledger:"What brAIn has seen",since:r=>`Since ${r}`,ledgerEmpty:"No history has been read yet.",daysSeen:"Days seen",changes:"Changes",presses:"Made by hand",cause:"Cause",nearMisses:"Nearly a habit",nearMissesEmpty:"Nothing came close to being a proposal.",refusedConditions:"Rules you override that brAIn left alone",scorecard:"Scorecard",scorecardEmpty:"Your answers will be counted here.",score:(r,t)=>`${r} accepted, ${t} declined`,paused:"Paused",resume:"Resume",resumed:r=>`Resumed: ${r}`,answers:"Your answers",answersEmpty:"You have not answered a proposal yet.",outcomes:{accepted:"Accepted",declined:"Declined"},edits:"Changes to your files",editsEmpty:"brAIn has not changed any file.",undone:"Undone"}});var Xs,Wo,se,Js,xi,yr,Lc,Nc,Qs=m(()=>{xe();Xs=Symbol.for(""),Wo=r=>{if(r?.r===Xs)return r?._$litStatic$},se=(r,...t)=>({_$litStatic$:t.reduce((e,i,s)=>e+(n=>{if(n._$litStatic$!==void 0)return n._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${n}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(i)+r[s+1],r[0]),r:Xs}),Js=new Map,xi=r=>(t,...e)=>{let i=e.length,s,n,o=[],d=[],l,u=0,T=!1;for(;u<i;){for(l=t[u];u<i&&(n=e[u],(s=Wo(n))!==void 0);)l+=s+t[++u],T=!0;u!==i&&d.push(n),o.push(l),u++}if(u===i&&o.push(t[i]),T){let x=o.join("$$lit$$");(t=Js.get(x))===void 0&&(o.raw=o,Js.set(x,t=o)),e=d}return r(t,...e)},yr=xi(a),Lc=xi(Ji),Nc=xi(Xi)});var en=m(()=>{Qs()});function rn(r,{check:t,subject:e}){return r.connection.sendMessagePromise({type:"brain/findings/unsettle",check:t,subject:e})}function sn(r,t){return r.connection.sendMessagePromise({type:"brain/scorecard/resume",producer:t})}var tn,vr=m(()=>{"use strict";Q();tn=or("brain/diagnostics")});var I,ne=m(()=>{"use strict";w();E();X();J();q();St();B();I=class extends R{constructor(){super();this.action=new G(this);new oe(this,"li[tabindex]",()=>this.renderRoot.querySelector("h3"))}render(){return a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.action.renderFailure()} ${this.renderBody()}
      </section>
    </ha-card>`}renderRows(e,i){return e.length?a`<ul class="stack">
      ${e.map(({title:s,details:n,end:o})=>a`<li class="row" tabindex="-1">
            <div>
              <p>${s}</p>
              ${n.map(d=>d?a`<p class="secondary">${d}</p>`:c)}
            </div>
            ${o}
          </li>`)}
    </ul>`:a`<p class="secondary">${i}</p>`}async command(e,i){await this.action.run(e,i),D(this,"brain-changed")}static{this.styles=[_,y`
      section {
        padding: 16px;
      }
      .row {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      .row > div {
        flex: 1;
      }
    `]}};p([g({attribute:!1})],I.prototype,"data",2)});var xr,nn=m(()=>{"use strict";E();O();ee();ne();xr=class extends I{constructor(){super(...arguments);this.heading=b.answers}renderBody(){let e=this.data.answers.map(({at:i,title:s,outcome:n,note:o})=>({title:s,details:[o&&`\u201C${o}\u201D`,this.formats.dateTime(i)],end:K(b.outcomes[n],n==="accepted"?"good":void 0)}));return this.renderRows(e,b.answersEmpty)}};xr=p([h("brain-answers-section")],xr)});function ln({enabled:r,status:t}){return r?t??"waiting":"off"}var Go,on,an,Mt,dn=m(()=>{"use strict";w();E();O();gi();ee();ne();Go=["ran","skipped","failed","waiting","off"],on={ran:"good",skipped:"warning",failed:"bad"},an=["open","fixed","wrong"];Mt=class extends I{constructor(){super(...arguments);this.heading=b.checks}renderBody(){let e=ur(this.data.checks,({family:i})=>i);return a`<p class="secondary">${e.length?b.checksHelp:b.checksEmpty}</p>
      <div>${e.map(([i,s])=>this.renderFamily(i,s))}</div>`}renderFamily(e,i){let s=i.map(ln),n=Go.map(o=>{let d=s.filter(l=>l===o).length;return d?K(b.tally(d,b.standings[o]),on[o]):c});return j(a`<span class="family">${e}</span><span class="inline">${n}</span>`,a`<table aria-label=${e}>
        <thead class="small">
          <tr>
            <th scope="col">${b.columns.check}</th>
            ${an.map(o=>a`<th scope="col" class="count">${b.columns[o]}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${i.map(o=>this.renderCheck(o))}
        </tbody>
      </table>`,s.includes("failed"))}renderCheck(e){return a`<tr>
      <th scope="row">
        <p>${e.label} ${e.shadow?K(b.onTrial,"accent"):c}</p>
        <p class="standing inline secondary small">
          <span>${this.renderStanding(e)}</span><span>${e.id}</span>
        </p>
        ${e.enabled&&e.reason?a`<p class="small">${e.reason}</p>`:c}
      </th>
      ${an.map(i=>a`<td class="count ${e[i]?"":"secondary"}">
            ${this.formats.number(e[i])}
          </td>`)}
    </tr>`}renderStanding(e){let i=ln(e),s=e.last_ran&&this.formats.dateTime(e.last_ran);return i==="ran"?s?b.ran(s):b.standings.ran:a`${K(b.standings[i],on[i])}
    ${s?b.lastRan(s):b.neverRan}`}};Mt.styles=[I.styles,y`
      details {
        border-top: 1px solid var(--divider-color);
      }
      summary {
        width: auto;
        min-height: 44px;
        padding: 4px 0;
        color: inherit;
      }
      .family {
        flex: 1 0 auto;
        text-transform: capitalize;
      }
      summary .inline {
        justify-content: end;
        gap: 4px;
      }
      .pill {
        color: var(--primary-text-color);
        white-space: nowrap;
      }
      .standing {
        gap: 0 16px;
      }
      th:first-child {
        width: 100%;
      }
    `],Mt=p([h("brain-checks-section")],Mt)});function $r(r,t){return r.connection.sendMessagePromise({type:"brain/undo",edit_id:t})}var $i=m(()=>{"use strict"});var wr,pn=m(()=>{"use strict";E();O();$i();U();ae();ee();ne();wr=class extends I{constructor(){super(...arguments);this.heading=b.edits}renderBody(){let e=this.data.edits.map(i=>({title:i.title,details:[`${i.file} \xB7 ${this.formats.dateTime(i.at)}`],end:i.undone?K(b.undone):this.renderUndo(i)}));return this.renderRows(e,b.editsEmpty)}renderUndo({edit_id:e,title:i}){return k({label:v.undo,name:`${v.undo}: ${i}`,busy:this.action.running===e,press:()=>this.command(e,async()=>ot(e,(await $r(this.hass,e)).summary))})}};wr=p([h("brain-edits-section")],wr)});function kr(r,t){if(!r.length)return c;let e=r.map(({start:i,end:s})=>a`<li>${v.gap(t.dateTime(i),t.dateTime(s))}</li>`);return j(v.gaps(r.length),a`<ul>
      ${e}
    </ul>`)}var wi=m(()=>{"use strict";w();O();U()});var Tr,cn=m(()=>{"use strict";w();E();O();wi();ee();ne();Tr=class extends I{constructor(){super(...arguments);this.heading=b.ledger}renderBody(){let{since:e,days_seen:i,changes:s,presses:n,causes:o,gaps:d}=this.data.ledger,{formats:l}=this;if(!e)return a`<p class="secondary">${b.ledgerEmpty}</p>`;let u=[[b.daysSeen,i],[b.changes,s],[b.presses,n]];return a`
      <p class="secondary">${b.since(l.dateTime(e))}</p>
      ${it(u.map(([T,x])=>[T,l.number(x)]))}
      ${o.length?this.renderCauses():c} ${kr(d,l)}
    `}renderCauses(){return a`<table>
      <thead>
        <tr>
          <th scope="col">${b.cause}</th>
          <th scope="col" class="count">${b.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(({label:e,count:i})=>a`<tr>
              <th scope="row">${e}</th>
              <td class="count">${this.formats.number(i)}</td>
            </tr>`)}
      </tbody>
    </table>`}};Tr=p([h("brain-ledger-section")],Tr)});function ct(r){return a`<ul class="stack">
    ${r.map(({title:t,reason:e})=>a`<li>
          <p>${t}</p>
          <p class="secondary">${e}</p>
        </li>`)}
  </ul>`}var _r=m(()=>{"use strict";w()});var Sr,mn=m(()=>{"use strict";w();E();_r();ee();ne();Sr=class extends I{constructor(){super(...arguments);this.heading=b.nearMisses}renderBody(){let{near_misses:e,ledger:i}=this.data,s=i.since?b.nearMissesEmpty:b.ledgerEmpty;return e.length?ct(e):a`<p class="secondary">${s}</p>`}};Sr=p([h("brain-near-misses-section")],Sr)});var Er,un=m(()=>{"use strict";E();J();ee();ne();Er=class extends I{constructor(){super(...arguments);this.heading=b.problems}willUpdate(){this.hidden=this.data.problems.length===0}renderBody(){return this.data.problems.map(qe)}};Er=p([h("brain-problems-section")],Er)});var Rr,hn=m(()=>{"use strict";E();_r();ee();ne();Rr=class extends I{constructor(){super(...arguments);this.heading=b.refusedConditions}willUpdate(){this.hidden=this.data.refused_conditions.length===0}renderBody(){return ct(this.data.refused_conditions)}};Rr=p([h("brain-refused-conditions-section")],Rr)});var Ar,fn=m(()=>{"use strict";w();E();O();ae();vr();ee();ne();Ar=class extends I{constructor(){super(...arguments);this.heading=b.scorecard}renderBody(){let e=this.data.scorecard.map(i=>({title:i.label,details:[b.score(i.accepted,i.declined)],end:i.paused?this.renderPaused(i):c}));return this.renderRows(e,b.scorecardEmpty)}renderPaused({producer:e,label:i}){return a`${K(b.paused,"warning")}
    ${k({label:b.resume,name:`${b.resume}: ${i}`,busy:this.action.running===e,press:()=>this.command(e,async()=>{await sn(this.hass,e),te({text:b.resumed(i)})})})}`}};Ar=p([h("brain-scorecard-section")],Ar)});var Cr,Ot,gn=m(()=>{"use strict";w();E();O();br();ae();vr();ee();ne();Cr=10,Ot=class extends I{constructor(){super(...arguments);this.offset=0;this.heading=b.settled}renderBody(){let{settled:e}=this.data,i=e.length,s=Math.max(Math.ceil(i/Cr)-1,0),n=Math.min(this.offset,s*Cr),o=e.slice(n,n+Cr).map(l=>({title:l.title,details:[l.note&&`\u201C${l.note}\u201D`,`${b.endings[l.ending]} \xB7 ${this.formats.dateTime(l.at)}`],end:this.renderUnsettle(l)})),d=l=>this.offset=l;return a`${this.renderRows(o,b.settledEmpty)}
    ${dt({offset:n,size:Cr,total:i,turn:d},this.formats)}`}renderUnsettle(e){let i=`${e.check} ${e.subject}`;return k({label:b.unsettle,name:`${b.unsettle}: ${e.title}`,busy:this.action.running===i,press:()=>this.command(i,async()=>{await rn(this.hass,e),te({text:b.unsettled(e.title)})})})}};p([M()],Ot.prototype,"offset",2),Ot=p([h("brain-settled-section")],Ot)});var Mr,bn=m(()=>{"use strict";w();E();ee();ne();Mr=class extends I{constructor(){super(...arguments);this.heading=b.shadow}renderBody(){let e=this.data.shadow.map(({summary:i})=>({title:i,details:[]}));return a`${e.length?a`<p class="secondary">${b.shadowHelp}</p>`:c}
    ${this.renderRows(e,b.shadowEmpty)}`}};Mr=p([h("brain-shadow-section")],Mr)});var Yo,Pt,yn=m(()=>{"use strict";E();en();We();Ve();q();Se();Q();B();vr();nn();dn();pn();cn();mn();un();hn();fn();gn();bn();Yo=[se`brain-problems-section`,se`brain-checks-section`,se`brain-shadow-section`,se`brain-settled-section`,se`brain-ledger-section`,se`brain-near-misses-section`,se`brain-refused-conditions-section`,se`brain-scorecard-section`,se`brain-answers-section`,se`brain-edits-section`],Pt=class extends R{constructor(){super();this.diagnostics=new N(this,tn);this.refresh=()=>this.diagnostics.refresh();for(let e of[Ae,at])_s(this,e,this.refresh)}render(){let{state:e}=this.diagnostics;return e.is!=="loaded"?yr`<ha-card>${le(e,this.refresh)}</ha-card>`:yr`<div class="stack" @brain-changed=${this.refresh}>
      ${Yo.map(i=>yr`<${i} .hass=${this.hass} .data=${e.data}></${i}>`)}
    </div>`}};Pt.styles=_,Pt=p([h("brain-diagnostics-view")],Pt)});var W,Or=m(()=>{"use strict";W={name:"Memory",heading:"What brAIn remembers",purpose:"Facts about your home that no sensor shows. Your notes on findings and proposals, and your answers to brAIn's questions, are kept here. Changing them changes nothing in the house.",add:"Add something to remember",example:"The garage freezer is off all winter",remember:"Remember",remembered:"Added to memory.",empty:"Nothing is remembered yet.",edit:"Edit as text",text:"Memory as text, one fact on each line",save:"Save",saved:"Memory saved.",stale:"Memory changed while you were editing, so your text cannot be saved yet. Nothing that you typed is lost.",added:"Added since",removed:"Removed since",merge:"Bring these changes into my text"}});function xn(r,t){return r.connection.sendMessagePromise({type:"brain/memory/add",text:t})}function $n(r,t,e){return r.connection.sendMessagePromise({type:"brain/memory/set",text:t,revision:e})}var vn,ki=m(()=>{"use strict";Q();vn=or("brain/memory/get")});function Dt(r){return r.split(/\r?\n/).filter(t=>t.trim())}function wn(r){return Dt(r).map(t=>{let[,e,i]=Ko.exec(t)??[];return e&&new Date(e).toJSON()?.startsWith(e)&&i?{date:e,text:i}:{text:t}})}function kn(r,t){return{added:Pr(Dt(t),Dt(r)),removed:Pr(Dt(r),Dt(t))}}function Tn(r,{added:t,removed:e}){let i=Pr(r.trimEnd().split(`
`),e);return[...i,...Pr(t,i),""].join(`
`).replace(/^\n/,"")}function Pr(r,t){let e=[...r];for(let i of t){let s=e.indexOf(i);s>=0&&e.splice(s,1)}return e}var Ko,Ti=m(()=>{"use strict";Ko=/^(\d{4}-\d{2}-\d{2}):\s*(.+)$/});var Je,_n=m(()=>{"use strict";w();E();X();J();O();q();Ee();U();B();ae();ki();Or();Ti();Je=class extends R{constructor(){super(...arguments);this.action=new G(this)}render(){let{draft:e,latest:i,formats:s}=this,n=this.action.running!==void 0,o=i.revision!==e.base.revision&&!n;return a`<div class="stack">
      <div>
        <label for="text">${W.text}</label>
        <textarea
          id="text"
          aria-describedby="length"
          ?readonly=${n}
          .value=${e.text}
          @input=${d=>this.setText(ie(d))}
        ></textarea>
        <p id="length" class="secondary small">
          ${s.number(e.text.length)}/${s.number(i.limit)}
        </p>
      </div>
      ${o?this.renderConflict():this.action.renderFailure()}
      <div class="inline">
        ${k({label:W.save,look:"filled",busy:n,disabled:o,press:()=>this.save()})}
        ${k({label:v.cancel,disabled:n,press:()=>D(this,"brain-close")})}
      </div>
    </div>`}firstUpdated(){this.focusOn("textarea")}renderConflict(){let e=kn(this.draft.base.text,this.latest.text),i=()=>{this.draft.base=this.latest,this.action.failure=void 0,this.setText(Tn(this.draft.text,e)),this.focusOn("textarea")};return a`${qe(W.stale)}
      ${["added","removed"].map(s=>e[s].length?a`<div>
              <p id=${s} class="secondary small">${W[s]}</p>
              <ul aria-labelledby=${s}>
                ${e[s].map(n=>a`<li>${n}</li>`)}
              </ul>
            </div>`:c)}
      <div>${k({label:W.merge,look:"tonal",press:i})}</div>`}setText(e){this.draft.text=e,this.requestUpdate()}async save(){let{text:e,base:i}=this.draft;await this.action.run("save",()=>$n(this.hass,e,i.revision)),D(this,"brain-changed"),!this.action.failure&&(te({text:W.saved}),D(this,"brain-close"))}};Je.styles=[_,Z,y`
      label {
        font-weight: 500;
      }
      textarea {
        display: block;
        height: 40dvh;
        margin: 4px 0;
        padding: 12px;
        resize: vertical;
      }
      #length {
        text-align: end;
      }
    `],p([g({attribute:!1})],Je.prototype,"draft",2),p([g({attribute:!1})],Je.prototype,"latest",2),Je=p([h("brain-memory-editor")],Je)});var Dr,mt,Sn=m(()=>{"use strict";w();E();J();O();q();Ee();mr();Se();Q();B();ae();ki();_n();Or();Ti();mt=class extends R{constructor(){super(...arguments);this.fact="";this.memory=new N(this,vn);this.action=new G(this);this.refresh=()=>this.memory.refresh();this.toasts=new ke(this);this.newestToast=this.toasts.about().at(-1)}willUpdate(){let e=this.toasts.about().at(-1);e&&e!==this.newestToast&&!this.action.running&&this.refresh(),this.newestToast=e}render(){let{state:e}=this.memory;return e.is!=="loaded"?a`<ha-card>${le(e,this.refresh)}</ha-card>`:a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading">${W.heading}</h3>
        <p class="secondary">${W.purpose}</p>
        ${Dr?this.renderEditor(e.data):this.renderDocument(e.data)}
      </section>
    </ha-card>`}renderEditor(e){return a`<brain-memory-editor
      .hass=${this.hass}
      .draft=${Dr}
      .latest=${e}
      @brain-changed=${this.refresh}
      @brain-close=${this.close}
    ></brain-memory-editor>`}renderDocument(e){let i=()=>{Dr={base:e,text:e.text},this.requestUpdate()};return a`
      ${this.renderLines(e.text)}
      <div>
        <label for="fact">${W.add}</label>
        <input
          id="fact"
          autocomplete="off"
          maxlength=${cr}
          placeholder=${W.example}
          .value=${this.fact}
          @input=${s=>this.fact=ie(s)}
          @keydown=${({key:s,isComposing:n})=>s==="Enter"&&!n&&this.add()}
        />
      </div>
      ${this.action.renderFailure()}
      <div class="inline spread">
        ${k({label:W.remember,look:"filled",busy:this.action.running!==void 0,disabled:!this.fact.trim(),press:()=>this.add()})}
        ${k({id:"edit",label:W.edit,press:i})}
      </div>
    `}renderLines(e){let i=wn(e);return i.length?a`<ul class="lines stack" tabindex="0" aria-labelledby="heading">
      ${i.map(({date:s,text:n})=>a`<li>
            <p>${n}</p>
            ${s?a`<time class="secondary small" datetime=${s}>${this.formats.date(s)}</time>`:c}
          </li>`)}
    </ul>`:a`<p class="lines secondary">${W.empty}</p>`}async add(){let{fact:e}=this;e.trim()&&await this.action.run("add",async()=>{await xn(this.hass,e),this.fact===e&&(this.fact=""),te({text:W.remembered}),await this.refresh(),await this.updateComplete,this.renderRoot.querySelector("li:last-child")?.scrollIntoView({block:"nearest"})})}close(){Dr=void 0,this.requestUpdate(),this.focusOn("#edit")}};mt.styles=[_,Z,y`
      section {
        padding: 16px;
      }
      label {
        display: block;
        margin-bottom: 4px;
        font-weight: 500;
      }
      .lines {
        max-height: 50dvh;
        padding: 12px 0;
        overflow-y: auto;
        border-block: 1px solid var(--divider-color);
      }
      time {
        display: block;
      }
    `],p([M()],mt.prototype,"fact",2),mt=p([h("brain-memory-view")],mt)});var S,P,Ht,ge=m(()=>{"use strict";U();S={name:"Proposals",try:"Try it for a week",enable:"Enable it",keep:"Keep it",decline:"No thanks",yaml:"The exact YAML",addByHand:"You can add it yourself. This is what brAIn would have written:",openAutomation:"Open automation",expected:r=>`Expected to agree with you ${r} of the time.`,editsRule:"Edits your rule",change:"Change it",before:"Firings as it is",after:"Firings with the change",unknown:"Not known",diff:r=>`The change to ${r}`,added:"Added:",removed:"Removed:",changeByHand:"You can make the change yourself. The whole automation would read:",note:{label:"Why not? (optional)",example:"My partner works nights",help:"brAIn will not offer this again.",confirm:"Decline"},declined:r=>`Declined: ${r}`,onTrial:"On trial",trialOver:"Trial finished",trialProgress:"Trial progress",trialDay:(r,t)=>`Day ${r} of ${t}`,trialEnds:r=>`Ends ${r}`,trialEnded:r=>`Ended ${r}`,pending:r=>`${Y(r,"firing")} too recent to grade.`,verdicts:{agreed:"Agreed",nothing:"Nothing happened",opposite:"You did the opposite"},readingDetail:"brAIn is looking for things you do by hand at about the same time each day.",empty:"No proposals right now",nearMisses:r=>`Nearly a habit (${r})`,waitingCount:r=>`${Y(r,"proposal")} waiting for your answer`},P={press:"You, by hand",opposite:"You did the opposite",firing:"Would have fired",band:r=>`Within ${r} min`,matched:"Kept the habit",missed:"Missed",unreplayed:"Not replayed",kinds:{unseen:"Could not see",off_day:"Does not apply",upcoming:"Still to come"},summary:(r,t,e,i)=>`Your presses around ${r}, day by day. You kept the habit on ${t} of ${Y(e,"day")}.`+(i?` brAIn could not see ${Y(i,"other day")}.`:""),table:"Day by day",day:"Day",none:"None",oppositeAt:r=>`${r} (the opposite)`},Ht={name:"brAIn proposals",description:"Automations that brAIn offers from your habits, with the evidence for each.",limit:"Most proposals to show",compact:"Leave out the day-by-day picture"}});var be,En=m(()=>{"use strict";w();E();O();U();B();be=class extends F{constructor(){super(...arguments);this.text="";this.label="";this.outcome=""}render(){return a`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        ${k({label:v.copy,press:()=>this.copy()})}
      </div>
    `}async copy(){try{await navigator.clipboard.writeText(this.text),this.outcome=v.copied}catch{this.outcome=this.copySelection()?v.copied:v.copyByHand}}copySelection(){let e=s=>{s.clipboardData?.setData("text/plain",this.text),s.preventDefault()};getSelection()?.selectAllChildren(this.block),document.addEventListener("copy",e);let i=document.execCommand("copy");return document.removeEventListener("copy",e),i&&getSelection()?.removeAllRanges(),i}};be.styles=[_,y`
      :host {
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      pre {
        margin: 0;
        padding: 12px 12px 4px;
        overflow-x: auto;
        font: var(--ha-font-size-s, 12px) / 1.5 var(--ha-font-family-code, monospace);
        user-select: text;
      }
      .inline {
        justify-content: end;
        padding: 0 4px 4px;
      }
    `],p([g()],be.prototype,"text",2),p([g()],be.prototype,"label",2),p([M()],be.prototype,"outcome",2),p([Gt("pre")],be.prototype,"block",2),be=p([h("brain-code")],be)});function Vo(r){let t=a`<code>${r.startsWith("@@")?"\u2026":r.slice(1)}</code>`;switch(r[0]){case"+":return a`<ins><span class="unseen-text">${S.added}</span>${t}</ins>`;case"-":return a`<del><span class="unseen-text">${S.removed}</span>${t}</del>`;default:return a`<div class="secondary">${t}</div>`}}var Xe,Rn=m(()=>{"use strict";w();E();B();ge();Xe=class extends F{constructor(){super(...arguments);this.text="";this.label=""}render(){return a`<p id="label" class="secondary small">${this.label}</p>
      <div class="scroll" dir="ltr" tabindex="0" role="group" aria-labelledby="label">
        <div class="lines">
          ${this.text.replace(/^@@.*\r?\n/,"").trimEnd().split(/\r?\n/).map(Vo)}
        </div>
      </div>`}};Xe.styles=[_,y`
      .scroll {
        margin-top: 4px;
        padding: 8px 0;
        overflow-x: auto;
        border-radius: 8px;
        background: var(--quiet-fill);
        font: var(--ha-font-size-s, 12px) / 1.6 var(--ha-font-family-code, monospace);
        user-select: text;
      }
      .lines {
        width: max-content;
        min-width: 100%;
      }
      .lines > * {
        position: relative;
        display: flex;
        padding-right: 12px;
        text-decoration: none;
      }
      .lines > ::before {
        flex: none;
        width: 24px;
        content: "";
        font-weight: 700;
        text-align: center;
      }
      code {
        min-height: 1lh;
        font: inherit;
        white-space: pre;
      }
      .unseen-text {
        user-select: none;
      }
      ins {
        background: color-mix(in srgb, var(--success-color) 18%, transparent);
      }
      .lines > ins::before {
        content: "+";
      }
      del {
        background: color-mix(in srgb, var(--error-color) 16%, transparent);
      }
      .lines > del::before {
        content: "−";
      }
      del code {
        text-decoration: line-through;
      }
    `],p([g()],Xe.prototype,"text",2),p([g()],Xe.prototype,"label",2),Xe=p([h("brain-diff")],Xe)});var An,Cn=m(()=>{"use strict";w();An=y`
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 12px 8px;
    forced-color-adjust: none;
  }
  .times {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    line-height: 1;
    text-align: end;
    white-space: nowrap;
  }
  .times :nth-child(2) {
    color: var(--primary-text-color);
    font-weight: 500;
  }
  .dates {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
  .plot {
    position: relative;
    display: flex;
    gap: min(2px, 0.4%);
    height: 112px;
  }
  .band {
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .plot .band {
    position: absolute;
    inset: 0;
    margin: auto 0;
  }
  .day {
    position: relative;
    flex: 1;
    min-width: 0;
    border-radius: 3px;
  }
  .counted {
    background: var(--quiet-fill);
  }
  .unseen {
    background: var(--hatch);
  }
  .upcoming {
    border: 1px dashed var(--secondary-text-color);
  }
  .mark {
    position: absolute;
    left: 50%;
    translate: -50% -50%;
  }
  .press,
  .opposite {
    width: clamp(5px, 62%, 9px);
    aspect-ratio: 1;
  }
  .press {
    border-radius: 50%;
    background: var(--accent);
  }
  .mark.press {
    box-shadow: 0 0 0 1px var(--card-background-color);
  }
  .opposite {
    background: var(--bad);
    rotate: 45deg;
    scale: 0.85;
  }
  .firing {
    width: 100%;
    height: 2px;
    background: var(--primary-text-color);
  }
  .unreplayed {
    width: 100%;
    border-top: 1px dotted var(--secondary-text-color);
  }
  .tally {
    position: absolute;
    inset: auto 0 -8px;
    height: 5px;
  }
  .matched {
    border-radius: 2px;
    background: var(--good);
  }
  .missed {
    border: 1px solid var(--secondary-text-color);
    border-radius: 2px;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    margin-top: 6px;
    forced-color-adjust: none;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key {
    width: 12px;
  }
  .key:is(.press, .opposite) {
    width: 9px;
  }
  .key:is(.matched, .missed) {
    height: 5px;
  }
  .key:is(.band, .unseen, .off_day, .upcoming) {
    height: 12px;
    border-radius: 2px;
  }
  .key.off_day {
    border: 1px solid var(--divider-color);
  }
`});function _i(r){return r.kind!=="counted"?P.kinds[r.kind]:r.matched?P.matched:P.missed}function Si(r,t){return r.presses.map(({at:i,opposite:s})=>s?P.oppositeAt(t.time(i)):t.time(i)).join(", ")||(r.kind==="unseen"?P.kinds.unseen:P.none)}function Ei(r,t){return r.firings.map(({at:i,verdict:s})=>s?`${t.time(i)} (${S.verdicts[s]})`:t.time(i)).join(", ")||(r.replayed?P.none:P.unreplayed)}function Mn(r,t){return a`<table class="small" aria-label=${P.table}>
    <thead>
      <tr>
        <th scope="col">${P.day}</th>
        <th scope="col">${P.press}</th>
        <th scope="col">${P.firing}</th>
      </tr>
    </thead>
    <tbody>
      ${[...r.days].reverse().map(e=>a`<tr>
            <th scope="row">
              ${t.day(e.date,"short")}
              <div class="secondary">${_i(e)}</div>
            </th>
            <td>${Si(e,t)}</td>
            <td>${Ei(e,t)}</td>
          </tr>`)}
    </tbody>
  </table>`}var Ri=m(()=>{"use strict";w();ge()});function On(r){return r.kind==="counted"&&!r.replayed}function Zo(r){return r.matched?"matched":"missed"}var ut,Pn=m(()=>{"use strict";w();E();q();B();ge();Cn();Ri();ut=class extends R{render(){let{anchor:t,reach:e,tolerance:i,days:s}=this.strip,{formats:n}=this,o=s.filter(u=>u.kind==="counted"),d=P.summary(n.clock(t),o.filter(u=>u.matched).length,o.length,s.filter(u=>u.kind==="unseen").length),l=new Set([s[0],s.at(-1)]);return a`
      <div class="chart small secondary" dir="ltr" role="img" aria-label=${d}>
        <div class="times">
          ${[-e,0,e].map(u=>a`<span>${n.clock(t,u)}</span>`)}
        </div>
        <div class="plot">
          <div class="band" style="height: ${i/e*100}%"></div>
          ${s.map(u=>this.renderDay(u))}
        </div>
        <div class="dates">
          ${[...l].map(u=>u&&a`<span>${n.day(u.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `}renderDay(t){let{formats:e}=this,i=[`${e.day(t.date,"short")}: ${_i(t)}`,`${P.press}: ${Si(t,e)}`,`${P.firing}: ${Ei(t,e)}`].join(`
`);return a`<div class="day ${t.kind}" title=${i}>
      ${On(t)?this.renderMark("unreplayed",0):c}
      ${t.firings.map(({offset:s})=>this.renderMark("firing",s))}
      ${t.presses.map(({offset:s,opposite:n})=>this.renderMark(n?"opposite":"press",s))}
      ${t.kind==="counted"?a`<i class="tally ${Zo(t)}"></i>`:c}
    </div>`}renderMark(t,e){let i=Math.min(Math.max(e/this.strip.reach,-1),1)*50+50;return a`<i class="mark ${t}" style="top: ${i}%"></i>`}renderLegend(){let{days:t,tolerance:e}=this.strip,i=t.flatMap(o=>o.presses),s=t.filter(o=>o.kind==="counted"),n=[["press",P.press,i.some(o=>!o.opposite)],["opposite",P.opposite,i.some(o=>o.opposite)],["firing",P.firing,t.some(o=>o.firings.length>0)],["unreplayed",P.unreplayed,t.some(On)],["band",P.band(e),!0],["matched",P.matched,s.some(o=>o.matched)],["missed",P.missed,s.some(o=>!o.matched)],...Object.entries(P.kinds).map(([o,d])=>[o,d,t.some(l=>l.kind===o)])];return a`<ul class="legend small secondary" aria-hidden="true">
      ${n.map(([o,d,l])=>l?a`<li><i class="key ${o}"></i>${d}</li>`:c)}
    </ul>`}};ut.styles=[_,An],p([g({attribute:!1})],ut.prototype,"strip",2),ut=p([h("brain-strip")],ut)});var Dn,Jo,ht,Hn=m(()=>{"use strict";w();E();O();q();B();ge();Dn=864e5,Jo=[["agreed","mdi:check-circle"],["nothing","mdi:minus-circle-outline"],["opposite","mdi:close-circle"]],ht=class extends R{render(){let{started:t,ends:e,finished:i,pending:s,reason:n,summary:o,agreed:d}=this.trial,l=Date.parse(e)-Date.parse(t),u=Math.max(Date.now()-Date.parse(t),0),T=Math.round(l/Dn),x=Math.min(Math.floor(u/Dn)+1,T),A=this.formats.dateTime(e);return a`<div class="stack">
      <div class="inline spread">
        <strong>${i?S.trialOver:S.trialDay(x,T)}</strong>
        <span class="secondary small">
          ${i?S.trialEnded(A):S.trialEnds(A)}
        </span>
      </div>
      ${Zt(S.trialProgress,i?1:u/l)}
      <p>${o} ${n&&!o.includes(n)?n:c}</p>
      ${d===null?c:this.renderVerdicts()}
      ${s?a`<p class="secondary small">${S.pending(s)}</p>`:c}
    </div>`}renderVerdicts(){return a`<ul class="inline">
      ${Jo.map(([t,e])=>a`<li>
            <ha-icon class=${t} .icon=${e}></ha-icon>
            ${S.verdicts[t]} <strong>${this.trial[t]}</strong>
          </li>`)}
    </ul>`}};ht.styles=[_,y`
      :host {
        padding: 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      .stack {
        gap: 8px;
      }
      strong {
        font-weight: 500;
      }
      ul.inline {
        gap: 4px 16px;
      }
      li,
      ha-icon {
        display: flex;
        align-items: center;
        gap: 6px;
        --mdc-icon-size: 18px;
      }
      .agreed {
        color: var(--good);
      }
      .nothing {
        color: var(--secondary-text-color);
      }
      .opposite {
        color: var(--bad);
      }
    `],p([g({attribute:!1})],ht.prototype,"trial",2),ht=p([h("brain-trial")],ht)});var Me,In=m(()=>{"use strict";w();E();J();En();O();$i();mr();pr();Ve();Rn();ge();Pn();Ri();Hn();Me=class extends de{constructor(){super(...arguments);this.compact=!1;this.declining=!1}render(){let{hass:e,proposal:i}=this,{icon:s,title:n,evidence:o,trial:d,edits:l,diff:u}=i,T=this.compact?null:i.strip,{failure:x}=this.action,A=x?.of==="accept"&&x.code==="refused",C=a`<brain-code .text=${i.yaml} .label=${S.yaml}></brain-code>`;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon .icon=${s}></ha-icon>
        <div class="inline spread">
          <h3 id="title" tabindex="-1">${n}</h3>
          ${l?K(S.editsRule,"warning"):c}
          ${d?K(d.finished?S.trialOver:S.onTrial,"accent"):c}
        </div>
      </header>
      <p>${o}</p>
      ${T?a`<brain-strip .hass=${e} .strip=${T}></brain-strip>`:c}
      ${this.renderComparison()??this.renderReplay()}
      ${u?a`<brain-diff .text=${u} .label=${S.diff(l?.name??n)}></brain-diff>`:c}
      ${d?a`<brain-trial .hass=${e} .trial=${d}></brain-trial>`:c}
      <div class="details">
        ${T?j(P.table,Mn(T,this.formats)):c}
        ${A||u?c:j(S.yaml,C)}
      </div>
      ${this.action.renderFailure()}
      ${A?a`<p>${l?S.changeByHand:S.addByHand}</p>
              ${C}`:c}
      ${this.declining?this.renderDecline():this.renderAnswers()}
    </article>`}renderComparison(){let{comparison:e,replay:i}=this.proposal;if(!e)return;let s=n=>n===null?S.unknown:this.formats.number(n);return a`${it([[S.before,s(e.before)],[S.after,s(e.after)]])}
      <p class="secondary">${[e.summary,...i?.notes??[]].join(" ")}</p>`}renderReplay(){let{replay:e,expected_agreement:i}=this.proposal,s=e?[e.summary,...e.notes]:[];return i!==null&&s.push(S.expected(this.formats.percent(i))),s.length?a`<p class="secondary">${s.join(" ")}</p>`:c}renderAnswers(){let{running:e}=this.action,i=e!==void 0,{status:s,edits:n,trial_refusal:o}=this.proposal,d=s==="trialling",l=d||!!o;return a`${o&&!d?Fe(o):c}
      <div class="inline">
        ${l?c:k({label:S.try,look:"filled",busy:e==="trial",disabled:i,press:()=>this.action.run("trial",()=>qs(this.hass,this.proposal.id))})}
        ${k({label:n?S.change:d?S.keep:S.enable,look:l?"filled":"tonal",busy:e==="accept",disabled:i,press:()=>this.action.run("accept",()=>this.accept())})}
        ${k({id:"decline",label:S.decline,disabled:i,press:()=>this.declining=!0})}
      </div>`}renderDecline(){return a`<brain-note-form
      .wording=${S.note}
      .busy=${this.action.running==="decline"}
      @brain-confirm=${({detail:e})=>this.action.run("decline",()=>this.decline(e))}
      @brain-cancel=${this.cancelDecline}
    ></brain-note-form>`}async accept(){let{id:e,config:i}=this.proposal,{edit_id:s,summary:n}=await js(this.hass,e),o=i.id?{label:S.openAutomation,href:`/config/automation/edit/${encodeURIComponent(i.id)}`}:void 0,d=async l=>(await $r(l,s)).summary;this.answered({text:n,undo:{id:s,run:d},link:o})}async decline(e){await Ws(this.hass,this.proposal.id,e),this.answered({text:S.declined(this.proposal.title)})}cancelDecline(){this.declining=!1,this.focusOn("#decline")}};Me.styles=[de.styles,y`
      header > div.inline {
        flex: 1;
        gap: 4px 8px;
      }
      .details {
        display: flex;
        flex-wrap: wrap;
        gap: 0 12px;
        margin: -6px 0 -2px;
      }
      .details:not(:has(*)) {
        display: none;
      }
      details[open] {
        width: 100%;
      }
    `],p([g({attribute:!1})],Me.prototype,"proposal",2),p([g({type:Boolean})],Me.prototype,"compact",2),p([M()],Me.prototype,"declining",2),Me=p([h("brain-proposal")],Me)});var ft,Ai=m(()=>{"use strict";w();E();tr();X();hi();O();U();Se();Ve();ge();_r();In();ft=class extends re{constructor(){super("brain-proposal");this.compact=!1;this.name=S.name;this.topic=fr}renderBoard({proposals:e,status:i}){let s=e.slice(0,this.limit),n=i.phase==="ready",o=i.explanation.map(d=>a`<p class="secondary">${d}</p>`);return a`
      <p class="unseen-text" role="status">${n?S.waitingCount(e.length):""}</p>
      ${we(s,({id:d})=>d,d=>this.frame(this.renderRow(d)))}
      ${s.length?c:this.frame(this.renderStatus(i))}
      ${this.renderFooter(i,s.length,e.length,s.length?o:c)}
    `}answered(e){super.answered(e),e.detail.undo&&D(this,"brain-toast")}renderRow(e){return a`<brain-proposal
      .hass=${this.hass}
      .proposal=${e}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`}renderStatus(e){let i=e.explanation.map(n=>a`<p>${n}</p>`),s=e.near_misses;switch(e.phase){case"starting":return L(v.starting,i);case"unloaded":return dr();case"reading":return L(v.reading,a`<p>${S.readingDetail}</p>
            ${e.progress===null?c:Zt(v.reading,e.progress)}`);case"ready":return a`${L(S.empty,i,"mdi:lightbulb-on-outline")}
        ${s.length?a`<div class="misses">
                ${j(S.nearMisses(s.length),ct(s))}
              </div>`:c}`}}};ft.styles=[re.styles,y`
      .misses {
        padding: 0 16px 16px;
      }
    `],p([g({type:Boolean})],ft.prototype,"compact",2),ft=p([h("brain-proposal-list")],ft)});var f,Oe=m(()=>{"use strict";U();f={name:"Replay",intro:"See when an automation would have fired, going by your history. Nothing is run.",source:"What to replay",own:"One of yours",paste:"Paste YAML",search:"Search your automations",automations:"Your automations",off:"Off",noAutomations:"You have no automations yet. Paste one to try it out.",noMatch:"No automation has that name.",more:r=>`${r} more. Type to narrow the list.`,yaml:"The YAML of one automation",example:`triggers:
  - trigger: sun
    event: sunset`,run:"Replay it",period:"How far back",days:r=>Y(r,"day"),running:"Replaying your history",refused:"brAIn cannot replay this automation",pasted:"Pasted automation",open:"Open automation",window:(r,t)=>`Replayed from ${r} to ${t}.`,late:"The history does not reach further back.",atMost:r=>`At most ${r}`,cut:(r,t,e)=>`Only the newest ${t} of ${e} ${r} are drawn and listed. The counts are whole.`,firings:"firings",stops:"stopped triggers",fired:"Would have fired",stopped:"Stopped",byConditions:"Stopped by a condition",byMode:"Dropped by the mode",byCondition:r=>`Stopped by condition ${r}`,show:"Show on the timeline",unseen:"Could not see",undrawn:"Not all drawn",weekend:"Weekend",picture:"Days across, time of day down. The tables below give the same.",trigger:"Trigger",condition:"Condition",firedColumn:"Fired",byDay:"Day by day",day:"Day",partly:"partly seen",eachTime:"Each time"}});var Bn,Un=m(()=>{xe();ii();si();Bn=Xt(class extends st{constructor(r){if(super(r),r.type!==fe.PROPERTY&&r.type!==fe.ATTRIBUTE&&r.type!==fe.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!vs(r))throw Error("`live` bindings can only contain a single expression")}render(r){return r}update(r,[t]){if(t===V||t===c)return t;let e=r.element,i=r.name;if(r.type===fe.PROPERTY){if(t===e[i])return V}else if(r.type===fe.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(i))return V}else if(r.type===fe.ATTRIBUTE&&e.getAttribute(i)===t+"")return V;return Qt(r),t}})});var Ln=m(()=>{Un()});function Qe(r,t){return r.states[t]?.attributes.friendly_name??t}var Ci,Pe,Nn=m(()=>{"use strict";w();E();Ln();X();O();q();Ee();B();Oe();Ci=50;Pe=class extends R{constructor(){super(...arguments);this.active=0}get all(){let{hass:e}=this,{compare:i}=new Intl.Collator(e.locale.language,{numeric:!0});return Object.keys(e.states).filter(s=>s.startsWith("automation.")).sort((s,n)=>i(Qe(e,s),Qe(e,n)))}get isOpen(){return this.query!==void 0||!this.value}render(){let{all:e,isOpen:i}=this;if(!e.length)return a`<p class="secondary">${f.noAutomations}</p>`;let s=(this.query??"").toLowerCase().split(/\s+/),n=e.filter(l=>{let u=`${Qe(this.hass,l)} ${l}`.toLowerCase();return s.every(T=>u.includes(T))}),o=i?n.slice(0,Ci):[],d=n.length>Ci?f.more(n.length-Ci):"";return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          role="combobox"
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls="options"
          aria-expanded=${o.length>0}
          aria-activedescendant=${o.length?`option-${this.active}`:c}
          aria-label=${f.search}
          placeholder=${f.search}
          .value=${Bn(this.query??(this.value?Qe(this.hass,this.value):""))}
          @focus=${l=>l.target.select()}
          @click=${()=>this.find(this.query??"")}
          @input=${l=>this.find(ie(l))}
          @keydown=${l=>this.onKey(l,o)}
          @blur=${()=>this.value&&this.find(void 0)}
        />
      </div>
      <ul
        id="options"
        role="listbox"
        tabindex="-1"
        aria-label=${f.automations}
        ?hidden=${!o.length}
        @mousedown=${l=>l.preventDefault()}
      >
        ${o.map((l,u)=>this.renderOption(l,u))}
      </ul>
      <p class="secondary small" role="status">
        ${i?n.length?d:f.noMatch:""}
      </p>`}renderOption(e,i){return a`<li
      id="option-${i}"
      role="option"
      aria-selected=${i===this.active}
      @click=${()=>this.pick(e)}
    >
      <span>${Qe(this.hass,e)}</span>
      ${this.hass.states[e]?.state==="off"?K(f.off):c}
    </li>`}onKey(e,i){if(e.isComposing)return;let s={ArrowDown:1,ArrowUp:-1}[e.key],n=i[this.active];if(s){if(e.preventDefault(),!this.isOpen)return this.find("");this.active=(this.active+s+i.length)%(i.length||1),this.renderRoot.querySelector(`#option-${this.active}`)?.scrollIntoView({block:"nearest"})}else e.key==="Enter"&&n?this.pick(n):e.key==="Escape"&&this.find(void 0)}find(e){this.query=e,this.active=0}pick(e){this.find(void 0),D(this,"brain-pick",e)}};Pe.styles=[_,Z,y`
      :host {
        position: relative;
      }
      ul {
        max-height: 286px;
        overflow-y: auto;
        border: 1px solid var(--divider-color);
        border-top: none;
        border-radius: 0 0 8px 8px;
        background: var(--card-background-color);
      }
      /* Over the page once there is a result, so that closing it moves nothing under a finger. */
      :host([value]) ul {
        position: absolute;
        z-index: 2;
        width: 100%;
        box-shadow: 0 3px 8px rgb(0 0 0 / 30%);
      }
      li {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
        min-height: 44px;
        padding: 4px 12px;
        cursor: pointer;
      }
      li:hover {
        background: var(--quiet-fill);
      }
      :host(:focus-within) li[aria-selected="true"] {
        outline: 2px solid var(--accent);
        outline-offset: -2px;
      }
    `],p([g()],Pe.prototype,"value",2),p([M()],Pe.prototype,"query",2),p([M()],Pe.prototype,"active",2),Pe=p([h("brain-automation-picker")],Pe)});function zn(r){let t=new Map(r.triggers.map(({index:n,label:o})=>[n,o])),e=new Map(r.conditions.map(({index:n,label:o})=>[n,o])),i=n=>typeof n!="number"?n==="fired"?f.fired:f.byMode:`${f.byCondition(n+1)}: ${e.get(n)}`,s=(n,o,d)=>({at:n,outcome:d,trigger:t.get(o??-1)??"",verdict:i(d)});return[...r.firings.map((n,o)=>s(n,r.fired_by[o],"fired")),...r.stopped.map(({at:n,trigger:o,condition:d})=>s(n,o,d??"dropped"))].sort((n,o)=>Date.parse(o.at)-Date.parse(n.at))}function Ir(r){return[{kind:f.firings,times:r.firings,total:r.count??0},{kind:f.stops,times:r.stopped.map(({at:e})=>e),total:r.stopped_count??0}].filter(({times:e,total:i})=>e.length<i).map(({kind:e,times:i,total:s})=>({kind:e,total:s,shown:i.length,since:i[0]??r.end}))}function Oi(r,t){let e=Date.parse(r.end)-t*Vt;return Date.parse(r.start)-e>6e4?e:void 0}function Fn(r,t,e){let i=Oi(r,t),s=i??r.start,o=[...i?[{start:i,end:r.start}]:[],...r.gaps].map(d=>Hr(d.start,d.end,e));return[...Hr(s,r.end,e)].map(([d,l])=>({date:d,asked:l,unseen:o.map(u=>u.get(d)).filter(u=>u!==void 0)}))}function Hr(r,t,e){let[i,s]=[e.place(r),e.place(t)],n=new Map;for(let o=i.date;o<=s.date;o=Tt(o,1)){let d=o===i.date?i.minute:0;n.set(o,[d,Math.max(d,o===s.date?s.minute:Mi)])}return n}function qn({asked:[r,t],unseen:e}){return e.length>0&&e.reduce((i,[s,n])=>i+n-s,0)>=t-r}var Mi,Br=m(()=>{"use strict";_t();Oe();Mi=1440});function jn({triggers:r},t){return Pi([f.trigger,f.firedColumn,f.stopped],r.map(({index:e,label:i,fired:s,stopped:n})=>[`${e+1}. ${i}`,[s,n]]),t)}function Wn({conditions:r},t){return Pi([f.condition,f.stopped],r.map(({index:e,label:i,stopped:s})=>[`${e+1}. ${i}`,[s]]),t)}function Gn({days:r},t,e){let i=t.map(s=>{let n=e.day(s.date,"short"),{fired:o=0,stopped:d=0}=r.find(({date:l})=>l===s.date)??{};return qn(s)&&!o&&!d?[n]:[s.unseen.length?`${n} (${f.partly})`:n,[o,d]]});return Pi([f.day,f.firedColumn,f.stopped],i.reverse(),e)}function Pi([r,...t],e,i){return e.length?a`<table aria-label=${r??c}>
    <thead>
      <tr>
        <th scope="col">${r}</th>
        ${t.map(s=>a`<th scope="col" class="count">${s}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${e.map(([s,n])=>a`<tr>
            <th scope="row">${s}</th>
            ${n?.map(o=>a`<td class="count">${i.number(o)}</td>`)??a`<td class="count secondary" colspan=${t.length}>${f.unseen}</td>`}
          </tr>`)}
    </tbody>
  </table>`:c}var Yn=m(()=>{"use strict";w();Oe();Br()});function Kn({outcome:r}){return typeof r=="number"?"stopped":r}function Vn(r){return new Date(r).getUTCDay()%6===0}function Hi(r){return`${r/Mi*100}%`}function Di(r,t){if(!t)return c;let[e,i]=t;return a`<i
    class="shade ${r}"
    style="top: ${Hi(e)}; height: ${Hi(i-e)}"
  ></i>`}var Xo,Qo,De,Zn=m(()=>{"use strict";w();E();q();B();Oe();Br();Xo=[0,6,12,18,24],Qo=4,De=class extends R{constructor(){super(...arguments);this.columns=[];this.marks=[]}render(){let{columns:e,formats:i,replay:s}=this,n=new Map(e.map(({date:u})=>[u,[]]));for(let u of this.marks){let{date:T,minute:x}=i.place(u.at);n.get(T)?.push(this.renderMark(u,x))}let[o]=Ir(s).sort((u,T)=>Date.parse(T.since)-Date.parse(u.since)),d=o&&Hr(s.start,o.since,i),l=Math.ceil(e.length/Qo);return a`
      <div
        class="chart small secondary"
        dir="ltr"
        role="img"
        aria-label="${s.summary} ${f.picture}"
      >
        <div class="times">
          ${Xo.map(u=>a`<span>${i.clock("00:00",u*60)}</span>`)}
        </div>
        <div class="plot">
          ${e.map(({date:u,asked:T,unseen:x},A)=>a`<div class="day" title=${i.day(u,"short")}>
                ${Di(Vn(u)?"asked weekend":"asked",T)}
                ${Di("undrawn",d?.get(u))}
                ${x.map(C=>Di("unseen",C))} ${n.get(u)}
                ${A%l===Math.floor((l-1)/2)?a`<span class="date">${i.day(u)}</span>`:c}
              </div>`)}
        </div>
      </div>
      ${this.renderLegend(d!==void 0)}
    `}renderMark(e,i){return a`<i
      class="mark ${Kn(e)}"
      style="top: ${Hi(i)}"
      title="${this.formats.dateTime(e.at)}&#10;${e.trigger}&#10;${e.verdict}"
    ></i>`}renderLegend(e){let i=new Set(this.marks.map(Kn));this.columns.some(({unseen:n})=>n.length)&&i.add("unseen"),this.columns.some(({date:n})=>Vn(n))&&i.add("weekend"),e&&i.add("undrawn");let s=Object.entries({fired:f.fired,stopped:f.byConditions,dropped:f.byMode,unseen:f.unseen,undrawn:f.undrawn,weekend:f.weekend});return a`<ul class="inline small secondary" aria-hidden="true">
      ${s.map(([n,o])=>i.has(n)?a`<li><i class="key ${n}"></i>${o}</li>`:c)}
    </ul>`}};De.styles=[_,y`
      :host {
        forced-color-adjust: none;
      }
      .chart {
        display: flex;
        gap: 8px;
        padding: 8px 0 28px;
      }
      .times {
        display: flex;
        flex-direction: column;
        justify-content: space-between;
        line-height: 0;
        text-align: end;
        white-space: nowrap;
      }
      .plot {
        display: flex;
        flex: 1;
        gap: min(2px, 0.4%);
        min-width: 0;
        height: 264px;
        background: linear-gradient(var(--divider-color) 1px, transparent 0) 0 0 / 100% 25%;
      }
      .day {
        position: relative;
        flex: 1;
      }
      .day > * {
        position: absolute;
      }
      .date {
        top: calc(100% + 6px);
        left: 50%;
        white-space: nowrap;
        translate: -50%;
      }
      .shade {
        width: 100%;
        border-radius: 3px;
      }
      .asked {
        background: var(--quiet-fill);
      }
      .weekend {
        background: color-mix(in srgb, var(--primary-text-color) 11%, transparent);
      }
      .unseen {
        min-height: 2px;
        background: var(--hatch) var(--card-background-color);
      }
      .undrawn {
        background: radial-gradient(var(--accent) 0.8px, transparent 1px) 0 0 / 5px 5px;
      }
      .mark {
        left: 50%;
        width: clamp(6px, 70%, 9px);
        aspect-ratio: 1;
        translate: -50% -50%;
      }
      .fired {
        z-index: 1;
        border-radius: 50%;
        background: var(--accent);
      }
      .stopped {
        border: 1.5px solid var(--ha-color-on-warning-quiet, var(--warning-color));
        rotate: 45deg;
        scale: 0.9;
      }
      .dropped {
        border: 1.5px solid var(--secondary-text-color);
        border-radius: 50%;
      }
      ul.inline {
        gap: 2px 14px;
      }
      li {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      .key {
        width: 9px;
        height: 9px;
      }
      .key:is(.unseen, .undrawn, .weekend) {
        width: 12px;
        height: 12px;
      }
    `],p([g({attribute:!1})],De.prototype,"replay",2),p([g({attribute:!1})],De.prototype,"columns",2),p([g({attribute:!1})],De.prototype,"marks",2),De=p([h("brain-timeline")],De)});var Jn,ye,Xn=m(()=>{"use strict";w();E();J();O();q();Ee();wi();U();br();B();Oe();Br();Yn();Zn();Jn=20,ye=class extends R{constructor(){super(...arguments);this.offset=0}willUpdate(e){e.has("replay")&&this.narrow(void 0)}render(){let{replay:e,formats:i,only:s}=this,n=Fn(e,this.days,i),o=zn(e).filter(({outcome:l})=>s===void 0||l===s),d=[f.window(i.dateTime(e.start),i.dateTime(e.end))];return Oi(e,this.days)&&d.push(f.late),a`<div class="stack">
      <div>
        <p>${e.summary}</p>
        <p class="secondary small">${d.join(" ")}</p>
      </div>
      ${this.renderFigures()} ${e.notes.map(l=>a`<p class="secondary">${l}</p>`)}
      ${this.renderChips()}
      <brain-timeline
        .hass=${this.hass}
        .replay=${e}
        .columns=${n}
        .marks=${o}
      ></brain-timeline>
      ${Ir(e).map(({kind:l,shown:u,total:T})=>Fe(f.cut(l,i.number(u),i.number(T))))}
      ${jn(e,i)} ${Wn(e,i)}
      <div>
        ${o.length?j(f.eachTime,this.renderMarks(o)):c}
        ${j(f.byDay,Gn(e,n,i))}
        ${kr(e.gaps,i)}
      </div>
    </div>`}renderFigures(){let{replay:e,formats:i}=this,s=i.number(e.count??0),n=e.conditions.reduce((d,{stopped:l})=>d+l,0),o=[[f.fired,e.upper_bound?f.atMost(s):s]];return e.conditions.length&&o.push([f.byConditions,i.number(n)]),e.dropped_count&&o.push([f.byMode,i.number(e.dropped_count)]),it(o)}renderChips(){let{count:e,conditions:i,dropped_count:s}=this.replay,o=[["fired",f.firedColumn,e],...i.map(({index:d,stopped:l})=>[d,f.byCondition(d+1),l]),["dropped",f.byMode,s]].filter(([,,d])=>d).map(([d,l])=>({value:d,label:l}));return o.length<2?c:(o.unshift({value:void 0,label:v.all}),Ye(f.show,o,this.only,d=>this.narrow(d)))}renderMarks(e){let{formats:i,offset:s}=this,n=o=>this.offset=o;return a`<ul aria-label=${f.eachTime}>
        ${e.slice(s,s+Jn).map(({at:o,trigger:d,verdict:l})=>a`<li>
              <p>${l}</p>
              <p class="secondary small">
                ${i.day(i.place(o).date,"short")}, ${i.time(o,"2-digit")} ·
                ${d}
              </p>
            </li>`)}
      </ul>
      ${dt({offset:s,size:Jn,total:e.length,turn:n},i)}`}narrow(e){this.only=e,this.offset=0}};ye.styles=[_,Z,y`
      li {
        padding: 6px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .count {
        width: 72px;
      }
    `],p([g({attribute:!1})],ye.prototype,"replay",2),p([g({attribute:!1})],ye.prototype,"days",2),p([M()],ye.prototype,"only",2),p([M()],ye.prototype,"offset",2),ye=p([h("brain-replay-result")],ye)});var Qn,ea,eo,Ur,ve,to=m(()=>{"use strict";w();E();J();O();q();Ee();Se();Q();B();Oe();Nn();Xn();Qn="/brain/replay",ea=[1,7,14,30],eo=["location-changed","popstate"],Ur="",ve=class extends R{constructor(){super(...arguments);this.pasting=!1;this.days=14;this.replay=new N(this,async(e,i)=>{let{request:s}=this;s&&i(await e.sendMessagePromise({type:"brain/replay",...s}))});this.followAddress=()=>{let e=new URLSearchParams(location.search).get("entity_id")||void 0;location.pathname.startsWith(Qn)&&e!==this.entityId&&this.ask({entityId:e,pasting:!1})}}get request(){let{days:e,entityId:i,yaml:s}=this;return this.pasting?s===void 0?void 0:{yaml:s,days:e}:i?{entity_id:i,days:e}:void 0}connectedCallback(){super.connectedCallback();for(let e of eo)window.addEventListener(e,this.followAddress);this.followAddress()}disconnectedCallback(){super.disconnectedCallback();for(let e of eo)window.removeEventListener(e,this.followAddress)}render(){let e=[{value:!1,label:f.own},{value:!0,label:f.paste}],i=ea.map(s=>({value:s,label:f.days(s)}));return a`<div class="stack">
      <ha-card>
        <div class="body stack">
          <p class="secondary">${f.intro}</p>
          ${Ye(f.source,e,this.pasting,s=>this.ask({pasting:s}))}
          ${this.pasting?this.renderPaste():this.renderPicker()}
          <div class="inline spread">
            ${Ye(f.period,i,this.days,s=>this.ask({days:s}))}
            ${this.pasting?k({label:f.run,look:"filled",busy:this.isRunning,press:()=>this.ask({yaml:Ur})}):c}
          </div>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">
        ${this.isRunning?f.running:this.replay.data?.summary}
      </p>
      ${this.request?a`<ha-card>${this.renderAnswer()}</ha-card>`:c}
    </div>`}get isRunning(){return this.request!==void 0&&this.replay.state.is==="loading"}renderPicker(){return a`<brain-automation-picker
      .hass=${this.hass}
      value=${this.entityId??c}
      @brain-pick=${({detail:e})=>{history.replaceState(history.state,"",`${Qn}?entity_id=${e}`),this.ask({entityId:e})}}
    ></brain-automation-picker>`}renderPaste(){return a`<textarea
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-label=${f.yaml}
      placeholder=${f.example}
      .value=${Ur}
      @input=${e=>Ur=ie(e)}
      @keydown=${({key:e,ctrlKey:i,metaKey:s})=>{e==="Enter"&&(i||s)&&this.ask({yaml:Ur})}}
    ></textarea>`}renderAnswer(){let{state:e}=this.replay;if(e.is==="loading")return L(f.running);if(e.is==="failed"&&["refused","not_found"].includes(e.code))return a`<div class="body">${qe(e.message)}</div>`;if(e.is!=="loaded")return le(e,()=>this.ask({}));let{hass:i,days:s}=this,{data:n}=e;if(!n.replayable)return L(f.refused,a`<p>${n.reason}</p>`,"mdi:help-circle-outline");let o=this.pasting?void 0:this.entityId,d=o&&i.states[o]?.attributes.id;return a`<section class="body" aria-labelledby="title">
      <header class="inline spread">
        <h3 id="title">${o?Qe(i,o):f.pasted}</h3>
        ${d?a`<a href="/config/automation/edit/${encodeURIComponent(d)}">${f.open}</a>`:c}
      </header>
      <brain-replay-result .hass=${i} .replay=${n} .days=${s}></brain-replay-result>
    </section>`}ask(e){Object.assign(this,e),this.replay.restart()}};ve.styles=[_,Z,y`
      .body {
        padding: 16px;
      }
      header {
        margin-bottom: 8px;
      }
      textarea {
        height: 220px;
        padding: 12px;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
      @media (pointer: fine) {
        textarea {
          font-size: 13px;
        }
      }
    `],p([M()],ve.prototype,"pasting",2),p([M()],ve.prototype,"entityId",2),p([M()],ve.prototype,"yaml",2),p([M()],ve.prototype,"days",2),ve=p([h("brain-replay-view")],ve)});var Lr,ro=m(()=>{"use strict";w();gr();Zs();ee();yn();_e();bi();Or();Sn();ge();Ai();Oe();to();Lr=[{path:"proposals",label:S.name,count:({proposals:r})=>r.data?.proposals.length,render:(r,{proposals:t})=>a`<brain-proposal-list
        .hass=${r}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-proposal-list>`},{path:"findings",label:$.name,count:({findings:{data:r}})=>r&&r.findings.length+r.guesses.length,render:(r,{findings:t})=>a`<brain-finding-list
        .hass=${r}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-finding-list>`},{path:"replay",label:f.name,render:r=>a`<brain-replay-view .hass=${r}></brain-replay-view>`},{path:"activity",label:H.name,render:r=>a`<brain-activity-view .hass=${r}></brain-activity-view>`},{path:"memory",label:W.name,render:r=>a`<brain-memory-view .hass=${r}></brain-memory-view>`},{path:"diagnostics",label:b.name,render:r=>a`<brain-diagnostics-view .hass=${r}></brain-diagnostics-view>`}]});var et,io=m(()=>{"use strict";w();E();We();X();Ve();O();q();ri();Q();B();di();yi();Gs();ro();et=class extends R{constructor(){super(...arguments);this.narrow=!1;this.boards={proposals:new N(this,Ae),findings:new N(this,at)}}get tab(){let e=this.route?.path.split("/")[1];return Lr.find(i=>i.path===e)??Lr[0]}render(){let{hass:e,tab:i,boards:s}=this,n=Lr.map(({path:d,label:l,count:u})=>({path:d,label:l,count:u?.(s)})),o=this.narrow||e.dockedSidebar==="always_hidden";return a`
      <header>
        <div class="toolbar">
          ${o&&!e.kioskMode?ze("mdi:menu",Ce.menu,()=>D(this,"hass-toggle-menu")):c}
          <h1>${Ce.name}</h1>
          <a
            class="button icon"
            href="/config/integrations/integration/brain"
            aria-label=${Ce.settings}
            title=${Ce.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <brain-tab-bar .links=${n} .current=${i.path}></brain-tab-bar>
      </header>
      <main tabindex="-1" aria-label=${i.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${i.label}</h2>
          ${Jt(e)} ${i.render(e,s)}
        </div>
        <brain-toaster .hass=${e}></brain-toaster>
      </main>
    `}focusToast(){this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};et.styles=[_,y`
      :host {
        display: flex;
        flex-direction: column;
        height: 100dvh;
        overflow-y: auto;
        scroll-padding: 120px 0;
        background: var(--primary-background-color);
        --start: var(--safe-area-content-inset-left, var(--safe-area-inset-left, 0px));
        --end: var(--safe-area-content-inset-right, var(--safe-area-inset-right, 0px));
      }
      header {
        position: sticky;
        z-index: 2;
        top: 0;
        padding: var(--safe-area-inset-top, 0px) var(--end) 0 var(--start);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
        background: var(--app-header-background-color);
        color: var(--app-header-text-color);
      }
      .toolbar {
        display: flex;
        align-items: center;
        height: var(--header-height, 56px);
        padding: 0 12px;
      }
      h1 {
        flex: 1;
        margin-inline-start: 12px;
        font-size: var(--ha-font-size-xl, 20px);
        font-weight: 400;
      }
      @media (min-width: 1200px) {
        header {
          display: grid;
        }
        header > * {
          grid-area: 1 / 1;
        }
        .toolbar,
        brain-tab-bar {
          height: calc(var(--header-height, 56px) - 1px);
        }
        brain-tab-bar {
          justify-self: center;
        }
      }
      main {
        display: flex;
        flex: 1 0 auto;
        flex-direction: column;
        justify-content: space-between;
        width: 100%;
        max-width: 760px;
        margin: 0 auto;
        padding: 16px calc(12px + var(--end)) calc(8px + var(--safe-area-inset-bottom, 0px))
          calc(12px + var(--start));
      }
      main:focus-visible {
        outline: none;
      }
    `],p([g({type:Boolean})],et.prototype,"narrow",2),p([g({attribute:!1})],et.prototype,"route",2),et=p([h("brain-panel")],et)});var no,so,ta,ra,Nr,oo=m(()=>{"use strict";w();E();Qr();pi();mi();Q();Ve();ge();Ai();no="brain-proposals-card",so=sr({max_proposals:ir(Ht.limit),compact:ci(Ht.compact)}),ta=9,ra=5,Nr=class extends Te{constructor(){super(...arguments);this.board=new N(this,Ae);this.form=so;this.topic=fr}static getConfigForm(){return so}static getStubConfig(){return{title:S.name}}rowsSize({proposals:e}){let{compact:i,max_proposals:s}=this.config;return e.slice(0,s).length*(i?ra:ta)}renderList(){return a`<brain-proposal-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .compact=${this.config.compact??!1}
      .limit=${this.config.max_proposals}
    ></brain-proposal-list>`}};Nr=p([h(no)],Nr);Yt({type:no,name:Ht.name,description:Ht.description})});var ia={};var ao=m(()=>{"use strict";Fs();io();oo()});customElements.whenDefined("home-assistant").then(async()=>{customElements.get("brain-panel")||await Promise.resolve().then(()=>(ao(),ia))});
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/static.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
