var Da=Object.defineProperty;var Ha=Object.getOwnPropertyDescriptor;var u=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(r){throw e=[r],r}};var c=(s,t,e,r)=>{for(var i=r>1?void 0:r?Ha(t,e):t,n=s.length-1,o;n>=0;n--)(o=s[n])&&(i=(r?o(t,e,i):o(i))||i);return r&&i&&Da(t,e,i),i};var dr,pr,ks,Ri,Ft,Ei,f,Si,Ts,_s=u(()=>{dr=globalThis,pr=dr.ShadowRoot&&(dr.ShadyCSS===void 0||dr.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,ks=Symbol(),Ri=new WeakMap,Ft=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==ks)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(pr&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=Ri.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&Ri.set(e,t))}return t}toString(){return this.cssText}},Ei=s=>new Ft(typeof s=="string"?s:s+"",void 0,ks),f=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((r,i,n)=>r+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+s[n+1],s[0]);return new Ft(e,s,ks)},Si=(s,t)=>{if(pr)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),i=dr.litNonce;i!==void 0&&r.setAttribute("nonce",i),r.textContent=e.cssText,s.appendChild(r)}},Ts=pr?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return Ei(e)})(s):s});var Ia,Ua,Ba,La,Na,Fa,cr,Ai,qa,za,qt,zt,mr,Ci,xe,jt=u(()=>{_s();_s();({is:Ia,defineProperty:Ua,getOwnPropertyDescriptor:Ba,getOwnPropertyNames:La,getOwnPropertySymbols:Na,getPrototypeOf:Fa}=Object),cr=globalThis,Ai=cr.trustedTypes,qa=Ai?Ai.emptyScript:"",za=cr.reactiveElementPolyfillSupport,qt=(s,t)=>s,zt={toAttribute(s,t){switch(t){case Boolean:s=s?qa:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},mr=(s,t)=>!Ia(s,t),Ci={attribute:!0,type:String,converter:zt,reflect:!1,useDefault:!1,hasChanged:mr};Symbol.metadata??=Symbol("metadata"),cr.litPropertyMetadata??=new WeakMap;xe=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=Ci){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),i=this.getPropertyDescriptor(t,r,e);i!==void 0&&Ua(this.prototype,t,i)}}static getPropertyDescriptor(t,e,r){let{get:i,set:n}=Ba(this.prototype,t)??{get(){return this[e]},set(o){this[e]=o}};return{get:i,set(o){let l=i?.call(this);n?.call(this,o),this.requestUpdate(t,l,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??Ci}static _$Ei(){if(this.hasOwnProperty(qt("elementProperties")))return;let t=Fa(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(qt("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(qt("properties"))){let e=this.properties,r=[...La(e),...Na(e)];for(let i of r)this.createProperty(i,e[i])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,i]of e)this.elementProperties.set(r,i)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let i=this._$Eu(e,r);i!==void 0&&this._$Eh.set(i,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let i of r)e.unshift(Ts(i))}else t!==void 0&&e.push(Ts(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Si(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),i=this.constructor._$Eu(t,r);if(i!==void 0&&r.reflect===!0){let n=(r.converter?.toAttribute!==void 0?r.converter:zt).toAttribute(e,r.type);this._$Em=t,n==null?this.removeAttribute(i):this.setAttribute(i,n),this._$Em=null}}_$AK(t,e){let r=this.constructor,i=r._$Eh.get(t);if(i!==void 0&&this._$Em!==i){let n=r.getPropertyOptions(i),o=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:zt;this._$Em=i;let l=o.fromAttribute(e,n.type);this[i]=l??this._$Ej?.get(i)??l,this._$Em=null}}requestUpdate(t,e,r,i=!1,n){if(t!==void 0){let o=this.constructor;if(i===!1&&(n=this[t]),r??=o.getPropertyOptions(t),!((r.hasChanged??mr)(n,e)||r.useDefault&&r.reflect&&n===this._$Ej?.get(t)&&!this.hasAttribute(o._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:i,wrapped:n},o){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,o??e??this[t]),n!==!0||o!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),i===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,n]of this._$Ep)this[i]=n;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[i,n]of r){let{wrapped:o}=n,l=this[i];o!==!0||this._$AL.has(i)||l===void 0||this.C(i,void 0,n,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};xe.elementStyles=[],xe.shadowRootOptions={mode:"open"},xe[qt("elementProperties")]=new Map,xe[qt("finalized")]=new Map,za?.({ReactiveElement:xe}),(cr.reactiveElementVersions??=[]).push("2.1.2")});function Fi(s,t){if(!Cs(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Oi!==void 0?Oi.createHTML(t):t}function Ve(s,t,e=s,r){if(t===ee)return t;let i=r!==void 0?e._$Co?.[r]:e._$Cl,n=Yt(t)?void 0:t._$litDirective$;return i?.constructor!==n&&(i?._$AO?.(!1),n===void 0?i=void 0:(i=new n(s),i._$AT(s,e,r)),r!==void 0?(e._$Co??=[])[r]=i:e._$Cl=i),i!==void 0&&(t=Ve(s,i._$AS(s,t.values),i,r)),t}var Es,Mi,ur,Oi,Ss,we,As,ja,Qe,Gt,Yt,Cs,Bi,Rs,Wt,Pi,Di,Ke,Hi,Ii,Li,Ms,a,ke,Ni,ee,p,Ui,Ze,qi,Kt,hr,bt,Xe,fr,gr,br,yr,zi,Wa,ji,Te=u(()=>{Es=globalThis,Mi=s=>s,ur=Es.trustedTypes,Oi=ur?ur.createPolicy("lit-html",{createHTML:s=>s}):void 0,Ss="$lit$",we=`lit$${Math.random().toFixed(9).slice(2)}$`,As="?"+we,ja=`<${As}>`,Qe=document,Gt=()=>Qe.createComment(""),Yt=s=>s===null||typeof s!="object"&&typeof s!="function",Cs=Array.isArray,Bi=s=>Cs(s)||typeof s?.[Symbol.iterator]=="function",Rs=`[ 	
\f\r]`,Wt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Pi=/-->/g,Di=/>/g,Ke=RegExp(`>|${Rs}(?:([^\\s"'>=/]+)(${Rs}*=${Rs}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Hi=/'/g,Ii=/"/g,Li=/^(?:script|style|textarea|title)$/i,Ms=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),a=Ms(1),ke=Ms(2),Ni=Ms(3),ee=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),Ui=new WeakMap,Ze=Qe.createTreeWalker(Qe,129);qi=(s,t)=>{let e=s.length-1,r=[],i,n=t===2?"<svg>":t===3?"<math>":"",o=Wt;for(let l=0;l<e;l++){let d=s[l],m,b,v=-1,A=0;for(;A<d.length&&(o.lastIndex=A,b=o.exec(d),b!==null);)A=o.lastIndex,o===Wt?b[1]==="!--"?o=Pi:b[1]!==void 0?o=Di:b[2]!==void 0?(Li.test(b[2])&&(i=RegExp("</"+b[2],"g")),o=Ke):b[3]!==void 0&&(o=Ke):o===Ke?b[0]===">"?(o=i??Wt,v=-1):b[1]===void 0?v=-2:(v=o.lastIndex-b[2].length,m=b[1],o=b[3]===void 0?Ke:b[3]==='"'?Ii:Hi):o===Ii||o===Hi?o=Ke:o===Pi||o===Di?o=Wt:(o=Ke,i=void 0);let C=o===Ke&&s[l+1].startsWith("/>")?" ":"";n+=o===Wt?d+ja:v>=0?(r.push(m),d.slice(0,v)+Ss+d.slice(v)+we+C):d+we+(v===-2?l:C)}return[Fi(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},Kt=class s{constructor({strings:t,_$litType$:e},r){let i;this.parts=[];let n=0,o=0,l=t.length-1,d=this.parts,[m,b]=qi(t,e);if(this.el=s.createElement(m,r),Ze.currentNode=this.el.content,e===2||e===3){let v=this.el.content.firstChild;v.replaceWith(...v.childNodes)}for(;(i=Ze.nextNode())!==null&&d.length<l;){if(i.nodeType===1){if(i.hasAttributes())for(let v of i.getAttributeNames())if(v.endsWith(Ss)){let A=b[o++],C=i.getAttribute(v).split(we),I=/([.?@])?(.*)/.exec(A);d.push({type:1,index:n,name:I[2],strings:C,ctor:I[1]==="."?fr:I[1]==="?"?gr:I[1]==="@"?br:Xe}),i.removeAttribute(v)}else v.startsWith(we)&&(d.push({type:6,index:n}),i.removeAttribute(v));if(Li.test(i.tagName)){let v=i.textContent.split(we),A=v.length-1;if(A>0){i.textContent=ur?ur.emptyScript:"";for(let C=0;C<A;C++)i.append(v[C],Gt()),Ze.nextNode(),d.push({type:2,index:++n});i.append(v[A],Gt())}}}else if(i.nodeType===8)if(i.data===As)d.push({type:2,index:n});else{let v=-1;for(;(v=i.data.indexOf(we,v+1))!==-1;)d.push({type:7,index:n}),v+=we.length-1}n++}}static createElement(t,e){let r=Qe.createElement("template");return r.innerHTML=t,r}};hr=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,i=(t?.creationScope??Qe).importNode(e,!0);Ze.currentNode=i;let n=Ze.nextNode(),o=0,l=0,d=r[0];for(;d!==void 0;){if(o===d.index){let m;d.type===2?m=new bt(n,n.nextSibling,this,t):d.type===1?m=new d.ctor(n,d.name,d.strings,this,t):d.type===6&&(m=new yr(n,this,t)),this._$AV.push(m),d=r[++l]}o!==d?.index&&(n=Ze.nextNode(),o++)}return Ze.currentNode=Qe,i}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},bt=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,i){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=Ve(this,t,e),Yt(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==ee&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Bi(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&Yt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Qe.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,i=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=Kt.createElement(Fi(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===i)this._$AH.p(e);else{let n=new hr(i,this),o=n.u(this.options);n.p(e),this.T(o),this._$AH=n}}_$AC(t){let e=Ui.get(t.strings);return e===void 0&&Ui.set(t.strings,e=new Kt(t)),e}k(t){Cs(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,i=0;for(let n of t)i===e.length?e.push(r=new s(this.O(Gt()),this.O(Gt()),this,this.options)):r=e[i],r._$AI(n),i++;i<e.length&&(this._$AR(r&&r._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=Mi(t).nextSibling;Mi(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Xe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,i,n){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=n,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=p}_$AI(t,e=this,r,i){let n=this.strings,o=!1;if(n===void 0)t=Ve(this,t,e,0),o=!Yt(t)||t!==this._$AH&&t!==ee,o&&(this._$AH=t);else{let l=t,d,m;for(t=n[0],d=0;d<n.length-1;d++)m=Ve(this,l[r+d],e,d),m===ee&&(m=this._$AH[d]),o||=!Yt(m)||m!==this._$AH[d],m===p?t=p:t!==p&&(t+=(m??"")+n[d+1]),this._$AH[d]=m}o&&!i&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},fr=class extends Xe{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},gr=class extends Xe{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},br=class extends Xe{constructor(t,e,r,i,n){super(t,e,r,i,n),this.type=5}_$AI(t,e=this){if((t=Ve(this,t,e,0)??p)===ee)return;let r=this._$AH,i=t===p&&r!==p||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,n=t!==p&&(r===p||i);i&&this.element.removeEventListener(this.name,this,r),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},yr=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){Ve(this,t)}},zi={M:Ss,P:we,A:As,C:1,L:qi,R:hr,D:Bi,V:Ve,I:bt,H:Xe,N:gr,U:br,B:fr,F:yr},Wa=Es.litHtmlPolyfillSupport;Wa?.(Kt,bt),(Es.litHtmlVersions??=[]).push("3.3.3");ji=(s,t,e)=>{let r=e?.renderBefore??t,i=r._$litPart$;if(i===void 0){let n=e?.renderBefore??null;r._$litPart$=i=new bt(t.insertBefore(Gt(),n),n,void 0,e??{})}return i._$AI(s),i}});var Os,K,Ga,Wi=u(()=>{jt();jt();Te();Te();Os=globalThis,K=class extends xe{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=ji(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return ee}};K._$litElement$=!0,K.finalized=!0,Os.litElementHydrateSupport?.({LitElement:K});Ga=Os.litElementPolyfillSupport;Ga?.({LitElement:K});(Os.litElementVersions??=[]).push("4.2.2")});var Gi=u(()=>{});var w=u(()=>{jt();Te();Wi();Gi()});var h,Yi=u(()=>{h=s=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(s,t)}):customElements.define(s,t)}});function y(s){return(t,e)=>typeof e=="object"?Ka(s,t,e):((r,i,n)=>{let o=i.hasOwnProperty(n);return i.constructor.createProperty(n,r),o?Object.getOwnPropertyDescriptor(i,n):void 0})(s,t,e)}var Ya,Ka,Ps=u(()=>{jt();Ya={attribute:!0,type:String,converter:zt,reflect:!1,hasChanged:mr},Ka=(s=Ya,t,e)=>{let{kind:r,metadata:i}=e,n=globalThis.litPropertyMetadata.get(i);if(n===void 0&&globalThis.litPropertyMetadata.set(i,n=new Map),r==="setter"&&((s=Object.create(s)).wrapped=!0),n.set(e.name,s),r==="accessor"){let{name:o}=e;return{set(l){let d=t.get.call(this);t.set.call(this,l),this.requestUpdate(o,d,s,!0,l)},init(l){return l!==void 0&&this.C(o,void 0,s,l),l}}}if(r==="setter"){let{name:o}=e;return function(l){let d=this[o];t.call(this,l),this.requestUpdate(o,d,s,!0,l)}}throw Error("Unsupported decorator location: "+r)}});function M(s){return y({...s,state:!0,attribute:!1})}var Ki=u(()=>{Ps();});var Zi=u(()=>{});var Je,yt=u(()=>{Je=(s,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(s,t,e),e)});function vr(s,t){return(e,r,i)=>{let n=o=>o.renderRoot?.querySelector(s)??null;if(t){let{get:o,set:l}=typeof r=="object"?e:i??(()=>{let d=Symbol();return{get(){return this[d]},set(m){this[d]=m}}})();return Je(e,r,{get(){let d=o.call(this);return d===void 0&&(d=n(this),(d!==null||this.hasUpdated)&&l.call(this,d)),d}})}return Je(e,r,{get(){return n(this)}})}}var Qi=u(()=>{yt();});var Vi=u(()=>{yt();});var Xi=u(()=>{yt();});var Ji=u(()=>{yt();});var en=u(()=>{yt();});var R=u(()=>{Yi();Ps();Ki();Zi();Qi();Vi();Xi();Ji();en()});function $r(s){(window.customCards??=[]).push({...s,preview:!0})}var Ds=u(()=>{"use strict"});function tn(s,t){return Za.some(e=>s?.[e]!==t?.[e])}function B(s,t,e){s.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0}))}var xr,Za,ne=u(()=>{"use strict";xr="/config/integrations/integration/brain",Za=["connection","config","locale","user","panels","dockedSidebar","kioskMode"]});function X(s,t,e=`${t}s`){return`${s} ${s===1?t:e}`}var $,_e,L=u(()=>{"use strict";$={loading:"Loading\u2026",waiting:"Waiting for brAIn",waitingDetail:"This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",adminOnly:"Only administrators can see this",adminOnlyDetail:"brAIn shows who does what at home, and can change automations.",failed:"brAIn could not load this",retry:"Try again",noAnswer:"Home Assistant did not answer. Check the connection, then try again.",copy:"Copy",copied:"Copied",copyByHand:"Selected. Copy it with your keyboard or menu.",dismiss:"Dismiss",undo:"Undo",earlier:s=>`${s} earlier`,cancel:"Cancel",starting:"Waiting for Home Assistant to start",reading:"Reading your history",unloaded:"brAIn is not running",unloadedDetail:"Check brAIn under Settings, Devices & services.",lookAgain:"Look again",lastLooked:s=>`Last looked ${s}`,more:s=>`${s} more in brAIn`,ago:s=>`${s} ago`,justNow:"just now",updated:"brAIn has been updated.",reload:"Reload the page",gaps:s=>`Times brAIn could not see (${s})`,gap:(s,t)=>`${s} to ${t}`,tokens:s=>`${s} tokens`,all:"All",pages:"Pages",newer:"Newer",older:"Older",range:(s,t,e)=>`${s} to ${t} of ${e}`},_e={title:"Title",hideWhenEmpty:"Hide when there is nothing to answer",unknown:(s,t)=>`Unknown option "${s}". The options are: ${t.join(", ")}.`,bad:(s,t)=>`The option "${s}" must be ${t}.`,text:"text",flag:"true or false",count:"a whole number, 1 or more",oneOf:s=>`one of ${s.join(", ")}`}});function sn(s){let t=Date.now()-Date.parse(s),e=Xa.find(([,r])=>t>=r);return e?$.ago(X(Math.floor(t/e[1]),e[0])):$.justNow}function Zt(s,t){return new Date(Date.parse(s)+t*Oe).toISOString().slice(0,10)}function Is(s,t){let e=JSON.stringify([s,t]),r=rn.get(e)??new Intl.DateTimeFormat(s,t);return rn.set(e,r),r}var Qa,Hs,Va,Oe,Xa,rn,wr,vt=u(()=>{"use strict";L();Qa={hour:"numeric"},Hs={day:"numeric",month:"short"},Va={year:"numeric",month:"2-digit",day:"2-digit",hour:"2-digit",minute:"2-digit",hourCycle:"h23"},Oe=864e5,Xa=[["day",Oe],["hour",36e5],["minute",6e4]];rn=new Map,wr=class{constructor(t){this.hass=t}number(t){return t.toLocaleString(this.hass.locale.language)}percent(t){return t.toLocaleString(this.hass.locale.language,{style:"percent"})}time(t,e){return this.format(new Date(t),{...this.clockStyle,second:e})}dateTime(t){return this.format(new Date(t),{...Hs,...this.clockStyle})}day(t,e){return this.format(new Date(`${t}T00:00Z`),{...Hs,weekday:e,timeZone:"UTC"})}date(t){return this.format(new Date(`${t}T00:00Z`),{...Hs,year:"numeric",timeZone:"UTC"})}clock(t,e=0){let r=new Date(Date.parse(`2000-01-01T${t}Z`)+e*6e4);return this.format(r,{...this.clockStyle,timeZone:"UTC"})}place(t){let e=Is("en",{...Va,timeZone:this.hass.config.time_zone}),{year:r,month:i,day:n,hour:o,minute:l}=Object.fromEntries(e.formatToParts(new Date(t)).map(({type:d,value:m})=>[d,m]));return{date:`${r}-${i}-${n}`,minute:Number(o)*60+Number(l)}}get clockStyle(){let{language:t,time_format:e}=this.hass.locale,r=Is(e==="system"?void 0:t,Qa);return e==="12"||e!=="24"&&r.resolvedOptions().hour12?{hour:"numeric",minute:"2-digit",hourCycle:"h12"}:{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}}format(t,e){let{locale:r,config:i}=this.hass;return Is(r.language,{timeZone:i.time_zone,...e}).format(t)}}});var E,F=u(()=>{"use strict";w();R();ne();vt();E=class extends K{get formats(){return new wr(this.hass)}shouldUpdate(){return this.hass!==void 0}async focusOn(t){await this.updateComplete,this.renderRoot.querySelector(t)?.focus()}};c([y({attribute:!1,hasChanged:tn})],E.prototype,"hass",2)});function k({label:s,press:t,look:e,name:r,id:i,busy:n,disabled:o}){let l=!n&&!o;return a`<button
    type="button"
    id=${i??p}
    class="button ${e??"plain"}"
    aria-label=${r??p}
    aria-disabled=${!l}
    @click=${()=>l&&t()}
  >
    ${n?a`<span class="spinner"></span>`:p}${s}
  </button>`}function et(s,t,e,r=!1){return a`<button
    type="button"
    class="button icon"
    aria-label=${t}
    aria-disabled=${r}
    @click=${()=>r||e()}
  >
    <ha-icon .icon=${s}></ha-icon>
  </button>`}function P(s,t){return a`<span class="pill ${t??""}">${s}</span>`}function j(s,t,e=!1){return a`<details ?open=${e}>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${s}</summary>
    ${t}
  </details>`}function Pe(s){return a`<dl class="figures">
    ${s.map(([t,e])=>a`<div>
          <dt class="secondary small">${t}</dt>
          <dd>${e}</dd>
        </div>`)}
  </dl>`}function kr(s,t){let e=Math.round(Math.min(Math.max(t,0),1)*100);return a`<div class="progress" role="progressbar" aria-label=${s} aria-valuenow=${e}>
    <div style="width: ${e}%"></div>
  </div>`}var nn,O=u(()=>{"use strict";w();nn=f`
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
`});function Tr(s){let t=s.panels.brain?.config?._panel_custom?.module_url;return!t||import.meta.url.endsWith(t)?p:a`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${$.updated}</span>
    ${k({label:$.reload,press:()=>location.reload()})}
  </div>`}var Us=u(()=>{"use strict";w();O();L()});var Ja,T,H=u(()=>{"use strict";w();O();Ja=f`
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
`,T=[Ja,nn]});var he,$t,De,_r=u(()=>{he={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},$t=s=>(...t)=>({_$litDirective$:s,values:t}),De=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var el,on,ln,an,xt,He,tl,Rr,dn,Er,Bs=u(()=>{Te();({I:el}=zi),on=s=>s,ln=s=>s.strings===void 0,an=()=>document.createComment(""),xt=(s,t,e)=>{let r=s._$AA.parentNode,i=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=r.insertBefore(an(),i),o=r.insertBefore(an(),i);e=new el(n,o,s,s.options)}else{let n=e._$AB.nextSibling,o=e._$AM,l=o!==s;if(l){let d;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(d=s._$AU)!==o._$AU&&e._$AP(d)}if(n!==i||l){let d=e._$AA;for(;d!==n;){let m=on(d).nextSibling;on(r).insertBefore(d,i),d=m}}}return e},He=(s,t,e=s)=>(s._$AI(t,e),s),tl={},Rr=(s,t=tl)=>s._$AH=t,dn=s=>s._$AH,Er=s=>{s._$AR(),s._$AA.remove()}});var pn,oe,cn=u(()=>{Te();_r();Bs();pn=(s,t,e)=>{let r=new Map;for(let i=t;i<=e;i++)r.set(s[i],i);return r},oe=$t(class extends De{constructor(s){if(super(s),s.type!==he.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let i=[],n=[],o=0;for(let l of s)i[o]=r?r(l,o):o,n[o]=e(l,o),o++;return{values:n,keys:i}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,r]){let i=dn(s),{values:n,keys:o}=this.dt(t,e,r);if(!Array.isArray(i))return this.ut=o,n;let l=this.ut??=[],d=[],m,b,v=0,A=i.length-1,C=0,I=n.length-1;for(;v<=A&&C<=I;)if(i[v]===null)v++;else if(i[A]===null)A--;else if(l[v]===o[C])d[C]=He(i[v],n[C]),v++,C++;else if(l[A]===o[I])d[I]=He(i[A],n[I]),A--,I--;else if(l[v]===o[I])d[I]=He(i[v],n[I]),xt(s,d[I+1],i[v]),v++,I--;else if(l[A]===o[C])d[C]=He(i[A],n[C]),xt(s,i[v],i[A]),A--,C++;else if(m===void 0&&(m=pn(o,C,I),b=pn(l,v,A)),m.has(l[v]))if(m.has(l[A])){let V=b.get(o[C]),$e=V!==void 0?i[V]:null;if($e===null){let Y=xt(s,i[v]);He(Y,n[C]),d[C]=Y}else d[C]=He($e,n[C]),xt(s,i[v],$e),i[V]=null;C++}else Er(i[A]),A--;else Er(i[v]),v++;for(;C<=I;){let V=xt(s,d[I+1]);He(V,n[C]),d[C++]=V}for(;v<=A;){let V=i[v++];V!==null&&Er(V)}return this.ut=o,Rr(s,d),ee}})});var wt=u(()=>{cn()});function Sr(s){let{code:t,message:e}=s??{};return typeof t=="string"&&typeof e=="string"?{code:t,message:e}:{code:"connection_lost",message:$.noAnswer}}var Ls=u(()=>{"use strict";L()});function fe(s,t="mdi:information-outline"){return a`<div class="alert"><ha-icon .icon=${t}></ha-icon><span>${s}</span></div>`}function tt(s){return a`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${s}</span>
  </div>`}var N,Z=u(()=>{"use strict";w();Ls();N=class{constructor(t){this.host=t}async run(t,e){if(!this.running){this.running=t,this.failure=void 0,this.host.requestUpdate();try{await e()}catch(r){this.failure={...Sr(r),of:t}}finally{this.running=void 0,this.host.requestUpdate()}}}renderFailure(){return this.failure?tt(this.failure.message):p}}});var me,kt=u(()=>{"use strict";me=class{constructor(t,e,r){this.host=t;this.rowSelector=e;this.fallback=r;t.addController(this)}hostUpdate(){let t=this.host.shadowRoot?.activeElement;this.held=t?{element:t,place:this.rows.findIndex(e=>e.contains(t))}:void 0}hostUpdated(){if(!this.held||this.host.shadowRoot?.activeElement)return;let{element:t,place:e}=this.held,{rows:r}=this;((t.isConnected?t:r[Math.min(Math.max(e,0),r.length-1)])??this.fallback())?.focus({preventScroll:!0})}get rows(){return[...this.host.renderRoot.querySelectorAll(this.rowSelector)]}}});function Fs(s){Qt=s;for(let t of Ns)t.requestUpdate()}function pe(s){Fs([...Qt.filter(t=>t.undo),s]),window.setTimeout(()=>qs(s),s.undo?3e5:1e4)}function qs(s){Fs(Qt.filter(t=>t!==s))}function Tt(s,t,e){Fs(Qt.filter(({undo:r})=>r?.id!==s)),pe({text:t,topic:e})}var Qt,Ns,Ie,ge=u(()=>{"use strict";Qt=[],Ns=new Set;Ie=class{constructor(t){this.host=t;t.addController(this)}about(t){return Qt.filter(e=>!t||e.topic===t)}hostConnected(){Ns.add(this.host),this.host.requestUpdate()}hostDisconnected(){Ns.delete(this.host)}}});var rt,zs=u(()=>{"use strict";w();R();wt();Z();O();F();kt();L();H();ge();rt=class extends E{constructor(){super();this.unfolded=!1;this.toasts=new Ie(this);this.action=new N(this);new me(this,".toast",()=>this.closest("[tabindex]"))}focusNewest(){return this.focusOn(".toast:last-of-type")}willUpdate(){this.toasts.about(this.topic).length<2&&(this.unfolded=!1)}render(){let e=this.toasts.about(this.topic),r=this.unfolded?[]:e.filter(({undo:i})=>i).slice(0,-1);return a`<div role="status" aria-atomic="false" class=${this.unfolded?"unfolded":""}>
      ${oe(e.filter(i=>!r.includes(i)),i=>i,i=>this.renderToast(i,i.undo?r.length:0))}
    </div>`}renderToast(e,r){let{text:i,undo:n,link:o}=e,{failure:l}=this.action;return a`<div class="toast inline" tabindex="-1" role="group" aria-label=${i}>
      <p>${i}</p>
      <div class="buttons">
        ${n?this.renderUndo(n,e.topic):p}
        ${o?a`<a class="button plain" href=${o.href}>${o.label}</a>`:p}
        ${r?k({label:$.earlier(r),press:()=>this.unfolded=!0}):p}
        ${et("mdi:close",$.dismiss,()=>this.dismiss(e))}
      </div>
      ${l&&l.of===n?.id?this.action.renderFailure():p}
    </div>`}renderUndo({id:e,run:r},i){return k({label:$.undo,busy:this.action.running===e,press:()=>this.action.run(e,async()=>Tt(e,await r(this.hass),i))})}dismiss(e){(e.undo&&!this.unfolded?this.toasts.about(this.topic).filter(({undo:i})=>i):[e]).forEach(qs)}};rt.styles=[T,f`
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
    `],c([y()],rt.prototype,"topic",2),c([M()],rt.prototype,"unfolded",2),rt=c([h("brain-toaster")],rt)});var mn,Ue,js=u(()=>{"use strict";w();R();ne();F();Us();H();zs();ge();mn=2,Ue=class extends E{constructor(){super(...arguments);this.preview=!1;this.config={};this.connectedWhileHidden=!0;this.toasts=new Ie(this)}setConfig(e){this.form.assertConfig(e),this.config=e}getCardSize(){let{data:e}=this.board;return mn+Math.max(e?this.rowsSize(e):0,mn)}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}hasNothingToSay(e){return e.status.phase!=="unloaded"&&!this.rowsSize(e)}render(){let{title:e}=this.config;return a`<ha-card
      tabindex="-1"
      @brain-toast=${this.focusToast}
      @brain-retry=${()=>this.board.refresh()}
    >
      ${e?a`<h2>${e}</h2>`:p} ${Tr(this.hass)} ${this.renderList()}
      <brain-toaster .hass=${this.hass} .topic=${this.topic}></brain-toaster>
    </ha-card>`}updated(){let e=!!this.config.hide_when_empty&&!this.preview&&this.isEmpty;e!==this.hidden&&(this.hidden=e,B(this,"card-visibility-changed",{value:!e}))}get isEmpty(){let{state:e,data:r}=this.board;return(r?this.hasNothingToSay(r):!["failed","waiting"].includes(e.is))&&!this.toasts.about(this.topic).length}async focusToast(){await this.updateComplete,await this.renderRoot.querySelector("brain-toaster")?.focusNewest()}static{this.styles=[T,f`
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
    `]}};c([y({type:Boolean})],Ue.prototype,"preview",2),c([M()],Ue.prototype,"config",2)});function Ws(s){return{label:s,expected:_e.flag,accepts:t=>typeof t=="boolean",selector:{boolean:{}}}}function Ar(s){return{label:s,expected:_e.count,accepts:t=>Number.isInteger(t)&&Number(t)>=1,selector:{number:{min:1,mode:"box"}}}}function un(s,t){let e=Object.entries(t).map(([r,i])=>({value:r,label:i}));return{label:s,expected:_e.oneOf(Object.keys(t)),accepts:r=>typeof r=="string"&&Object.hasOwn(t,r),selector:{select:{mode:"dropdown",options:e}}}}function Cr(s){let t=new Map(Object.entries({title:rl,...s,hide_when_empty:Ws(_e.hideWhenEmpty)}));return{schema:[...t].map(([e,{selector:r}])=>({name:e,selector:r})),computeLabel:({name:e})=>t.get(e)?.label,assertConfig:e=>{for(let[r,i]of Object.entries(e)){if(sl.includes(r)||i===void 0)continue;let n=t.get(r);if(!n)throw new Error(_e.unknown(r,[...t.keys()]));if(!n.accepts(i))throw new Error(_e.bad(r,n.expected))}}}}var rl,sl,Gs=u(()=>{"use strict";L();rl={label:_e.title,expected:_e.text,accepts:s=>typeof s=="string",selector:{text:{}}},sl=["type","grid_options","layout_options","view_layout","visibility","disabled","card_mod","uix"]});function _t(s){return(t,e)=>t.subscribeMessage(e,{type:s},{resubscribe:!1})}function Mr(s){return async(t,e)=>e(await t.sendMessagePromise({type:s}))}function hn(s,t,e){new W(s,r=>t(r,e))}var il,nl,ol,W,ae=u(()=>{"use strict";Ls();il=["unknown_command","not_loaded","connection_lost"],nl=500,ol=5e3,W=class{constructor(t,e){this.host=t;this.source=e;this.state={is:"loading"};this.attempt=0;this.forget=()=>{this.unsubscribe=void 0};this.reconnected=()=>{this.forget(),this.refresh()};t.addController(this)}get data(){return this.state.is==="loaded"?this.state.data:void 0}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{hass:t,isConnected:e}=this.host;t?.user&&!t.user.is_admin?this.state={is:"forbidden"}:t?.user&&e&&t.connection!==this.connection&&(this.hostDisconnected(),this.connection=t.connection,this.connection.addEventListener("ready",this.reconnected),this.connection.addEventListener("disconnected",this.forget),this.refresh())}hostDisconnected(){this.stop(),this.connection?.removeEventListener("ready",this.reconnected),this.connection?.removeEventListener("disconnected",this.forget),this.connection=void 0}restart(){return this.show({is:"loading"}),this.refresh()}async refresh(t=nl){if(this.stop(),!this.connection)return;let e=this.attempt;try{let r=await this.source(this.connection,i=>{e===this.attempt&&this.show({is:"loaded",data:i})});e===this.attempt?this.unsubscribe=r??void 0:await r?.()}catch(r){e===this.attempt&&this.fail(r,t)}}fail(t,e){let{code:r,message:i}=Sr(t);if(il.includes(r)){let n=Math.min(e*2,ol);this.timer=window.setTimeout(()=>{this.refresh(n)},e),this.show({is:"waiting"})}else this.show(r==="unauthorized"?{is:"forbidden"}:{is:"failed",code:r,message:i})}show(t){this.state=t,this.host.requestUpdate()}stop(){this.attempt+=1,window.clearTimeout(this.timer),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function Or(s,t="info"){return s.filter(({severity:e})=>fn.indexOf(e)>=fn.indexOf(t))}function gn(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/findings/end",finding_id:t,ending:e,note:r})}function bn(s,t){return s.connection.sendMessagePromise({type:"brain/findings/undo",ending_id:t})}function Ys(s,t,e){return s.connection.sendMessagePromise({type:"brain/findings/snooze",finding_id:t,hours:e})}function Pr(s,t){return Ys(s,t,0)}function yn(s,t,e){return s.connection.sendMessagePromise({type:"brain/guesses/answer",guess_id:t,answer:e})}var Vt,fn,Rt,st=u(()=>{"use strict";ae();Vt="findings",fn=["info","warning","serious","critical"],Rt=_t("brain/findings/subscribe")});var _,Xt,Be=u(()=>{"use strict";L();_={name:"Findings",severities:{info:"Info",warning:"Warning",serious:"Serious",critical:"Critical"},firstSeen:s=>`first seen ${s}`,fromAnalyst:"from the analyst",open:"Show me",named:(s,t)=>`${s}: ${t}`,members:s=>`What this covers (${s})`,membersUnlisted:s=>`And ${s} more.`,membersHelp:s=>`Your answer settles ${s===1?"this one":`these ${s}`}. Any that come later are still reported.`,fixed:"I've fixed it",wrong:"Wrong",note:{label:"Why is it wrong? (optional)",example:"It is meant to be that way",help:"brAIn will not report this again.",confirm:"Mark as wrong"},back:s=>`Back on the list: ${s}`,snooze:"Snooze",snoozeFor:"Snooze for",spans:{day:"A day",week:"A week",month:"A month"},snoozedFor:(s,t)=>`Snoozed for ${s.toLowerCase()}: ${t}`,snoozed:s=>`Snoozed (${s})`,until:s=>`until ${s}`,bringBack:"Bring back",guess:s=>`brAIn is not sure \xB7 open until ${s}`,yes:"Yes",no:"No",guessAnswered:"Your answer is in brAIn's memory.",waitingCount:s=>`${X(s,"finding")} waiting for your answer`,unchecked:"The house has not been checked yet",allBlind:"No check could look",clear:s=>`${X(s,"check")} ran and found nothing`,clearBut:s=>`${X(s,"check")} ran and found nothing more`,clearDetail:"What you have already answered is left out.",onlySnoozed:s=>`${X(s,"finding is","findings are")} snoozed.`,onlyLesser:s=>`Nothing at the level \u201C${s}\u201D or above`,blind:s=>`${X(s,"check")} could not look`},Xt={name:"brAIn findings",description:"What brAIn has found broken in your house, to fix, dismiss or snooze.",floor:"Lowest severity to show",limit:"Most findings to show"}});function vn(s){return s.connection.sendMessagePromise({type:"brain/run_checks"})}var $n=u(()=>{"use strict"});function q(s,t=p,e){return a`<brain-notice .heading=${s} .icon=${e}>${t}</brain-notice>`}function Et(){return q($.unloaded,a`<p>${$.unloadedDetail}</p>`,"mdi:power-plug-off")}function ue(s,t){switch(s.is){case"loading":return q($.loading);case"waiting":return q($.waiting,a`<p>${$.waitingDetail}</p>`);case"forbidden":return q($.adminOnly,a`<p>${$.adminOnlyDetail}</p>`,"mdi:lock-outline");case"failed":return q($.failed,a`<p>${s.message}</p>
          ${k({label:$.retry,look:"tonal",press:t})}`,"mdi:alert-circle-outline")}}var it,Re=u(()=>{"use strict";w();R();O();L();H();it=class extends K{constructor(){super(...arguments);this.heading=""}render(){return a`
      <div class="picture">
        ${this.icon?a`<ha-icon .icon=${this.icon}></ha-icon>`:a`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `}};it.styles=[T,f`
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
    `],c([y()],it.prototype,"icon",2),c([y()],it.prototype,"heading",2),it=c([h("brain-notice")],it)});var be,Ks=u(()=>{"use strict";w();R();ne();Z();$n();O();F();kt();L();Re();H();ge();be=class extends E{constructor(e){super();this.embedded=!1;this.action=new N(this);new me(this,e,()=>this.renderRoot.querySelector(".list"))}render(){let{board:e}=this;return a`<div
      class="list ${this.embedded?"embedded":"stack"}"
      tabindex="-1"
      role="group"
      aria-label=${this.name}
    >
      ${e.is==="loaded"?this.renderBoard(e.data):this.frame(ue(e,()=>B(this,"brain-retry")))}
    </div>`}frame(e){return this.embedded?a`<div class="ruled">${e}</div>`:a`<ha-card>${e}</ha-card>`}renderFooter(e,r,i,n){let o=e.phase==="ready"||r||this.action.running;return a`<footer class="stack">
      ${this.action.renderFailure()} ${n}
      ${i>r?a`<a href="/brain/${this.topic}">${$.more(i-r)}</a>`:p}
      ${o?this.renderLookAgain(e):p}
    </footer>`}answered({detail:e}){pe({...e,topic:this.topic})}renderLookAgain({last_pass:e,phase:r}){let i=e?$.lastLooked(this.formats.dateTime(e)):p;return a`<div class="inline spread">
      <span class="secondary small">${r==="ready"?i:$[r]}</span>
      ${k({label:$.lookAgain,busy:this.action.running!==void 0,press:()=>this.action.run("look",()=>vn(this.hass))})}
    </div>`}static{this.styles=[T,f`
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
    `]}};c([y({attribute:!1})],be.prototype,"board",2),c([y({type:Boolean})],be.prototype,"embedded",2),c([y({attribute:!1})],be.prototype,"limit",2)});var te,St=u(()=>{"use strict";w();Z();F();kt();H();te=class extends E{constructor(){super();this.action=new N(this);new me(this,"h3",()=>null)}focus(e){let r=()=>this.renderRoot.querySelector("h3")?.focus(e);this.hasUpdated?r():this.updateComplete.then(r)}answered(e){this.dispatchEvent(new CustomEvent("brain-answered",{detail:e}))}static{this.styles=[T,f`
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
    `]}}});var Jt,xn=u(()=>{"use strict";w();R();O();St();st();Be();Jt=class extends te{render(){let{formats:t,guess:e}=this;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e.question}</h3>
          <p class="secondary small">
            ${_.guess(t.day(t.place(e.lapses).date))}
          </p>
        </div>
      </header>
      ${this.action.renderFailure()}
      <div class="inline">
        ${this.renderAnswer(_.yes,!0)} ${this.renderAnswer(_.no,!1)}
      </div>
    </article>`}renderAnswer(t,e){let{running:r}=this.action;return k({label:t,look:"tonal",busy:r===t,disabled:r!==void 0,press:()=>this.action.run(t,async()=>{await yn(this.hass,this.guess.id,e),this.answered({text:_.guessAnswered})})})}};c([y({attribute:!1})],Jt.prototype,"guess",2),Jt=c([h("brain-guess")],Jt)});function kn(s,t){let[e,r]=[Math.min(...s),Math.max(...s)],i=e===r?1:0,n=Math.max((r-e+2*i)/ll,dl),o=10**Math.floor(Math.log10(n)),l=o*([1,2,5].find(v=>v*o>=n)??10),[d,m]=[Math.floor((e-i)/l),Math.ceil((r+i)/l)],b=Array.from({length:m-d+1},(v,A)=>{let C=(d+A)*l;return{at:C,label:t.number(C)}});return{from:d*l,to:m*l,ticks:b}}function Tn(s,t,e){let r=Math.min(...s),i=Math.max(...s,r+5*er),n=(i-r)/t,o=al.find(b=>b>=n)??Math.ceil(n/Oe)*Oe,l=b=>{let{date:v,minute:A}=e.place(b);return Date.parse(v)+A*er-Math.floor(b/er)*er},d=[],m=wn+Math.ceil((r+l(r)-wn)/o)*o;for(let b=m;b<=i+l(i);b+=o){let v=b-l(b-l(r)),A=new Date(b).toISOString(),[C,I]=[A.slice(0,10),A.slice(11,16)];v+l(v)!==b||d.push({at:v,label:I==="00:00"?e.day(C):e.clock(I)})}return{from:r,to:i,ticks:d}}var er,al,wn,ll,dl,_n=u(()=>{"use strict";vt();er=6e4,al=[...[5,10,15,30,60,120,180,360,720].map(s=>s*er),...[1,2,4,7,14,21,28].map(s=>s*Oe)],wn=Date.parse("1970-01-05"),ll=4,dl=.001});function Dr(s,t){return t?a`<brain-chart .hass=${s} .chart=${t}></brain-chart>`:p}function En({from:s,to:t},e,r){return i=>Math.round((e+(i-s)/(t-s)*(r-e))*10)/10}function ml({points:s},t){return s.map(([e,r],i)=>r===null?"":typeof s[i-1]?.[1]=="number"?`L${t(e,r)}`:`M${t(e,r)}h0`).join("")}function ul(s,t){let e=s.map(([i,,n])=>t(i,n)),r=s.map(([i,n])=>t(i,n)).reverse();return`M${[...e,...r].join("L")}Z`}function Sn(s,t,e){return`M${s-3},${t}h6l-3,5ZM${s},${t}V${e}`}function Vs(s,t,e){return e?a`<li>
    <svg width="22" height="12"><path class=${s} d=${t} /></svg>${e}
  </li>`:p}var Xs,Zs,Qs,pl,Rn,cl,nt,Js=u(()=>{"use strict";w();R();F();H();_n();Xs=160,Zs=24,Qs=Xs-22,pl=6,Rn=7,cl=62;nt=class extends E{constructor(){super(...arguments);this.width=0;this.observer=new ResizeObserver(()=>this.width=this.clientWidth)}connectedCallback(){super.connectedCallback(),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect()}render(){let{description:e,lines:r,band:i,band_label:n,moment:o,moment_label:l}=this.chart,d=[...r.flatMap(({points:m})=>m.flatMap(([,b])=>b??[])),...i.flatMap(([,m,b])=>[m,b])];return d.length?a`<svg class="plot small" role="img" aria-label=${e} height=${Xs}>
        ${this.width?this.renderPlot(d):p}
      </svg>
      <ul class="inline secondary small" aria-hidden="true">
        ${r.map(({role:m,label:b})=>Vs(m,"M1,6H21",b))}
        ${i.length?Vs("band","M0,0H22V12H0Z",n):p}
        ${o?Vs("moment",Sn(11,0,12),l):p}
      </ul>`:a`<p class="secondary small">${e}</p>`}renderPlot(e){let{formats:r,width:i}=this,{unit:n,lines:o,band:l,moment:d}=this.chart,m=kn(e,r),b=Math.max(...m.ticks.map(({label:Y})=>Y.length))*Rn+8,v=i-pl,A=[...o.flatMap(({points:Y})=>Y),...l].map(([Y])=>Y),C=Tn([...A,...d?[d]:[]].map(Date.parse),Math.max((v-b)/cl,2),r),[I,V]=[En(C,b,v),En(m,Qs,Zs)],$e=(Y,gt)=>`${I(Date.parse(Y))},${V(gt)}`;return ke`<text y="12">${n}</text>
      ${m.ticks.map(({at:Y,label:gt})=>ke`<path class="grid" d="M${b},${V(Y)}H${v}" />
          <text x=${b-6} y=${V(Y)+4} text-anchor="end">${gt}</text>`)}
      ${C.ticks.map(({at:Y,label:gt})=>{let _i=gt.length*Rn/2,Pa=Math.min(Math.max(I(Y),_i),i-_i);return ke`<path class="grid" d="M${I(Y)},${Zs}V${Qs+4}" />
          <text x=${Pa} y=${Xs-5} text-anchor="middle">${gt}</text>`})}
      ${l.length?ke`<path class="band" d=${ul(l,$e)} />`:p}
      ${d?ke`<path class="moment" d=${Sn(I(Date.parse(d)),Zs-8,Qs)} />`:p}
      ${o.map(Y=>ke`<path class=${Y.role} d=${ml(Y,$e)} />`).reverse()}`}};nt.styles=[T,f`
      :host {
        max-width: 640px;
      }
      .plot {
        display: block;
        width: 100%;
        direction: ltr;
      }
      text {
        fill: var(--secondary-text-color);
      }
      path {
        fill: none;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .grid {
        stroke: var(--divider-color);
        shape-rendering: crispEdges;
      }
      .band {
        fill: color-mix(in srgb, var(--primary-color) 22%, transparent);
      }
      .reading {
        stroke: var(--accent);
        stroke-width: 2;
      }
      .model {
        stroke: var(--primary-text-color);
        stroke-width: 1.5;
        stroke-dasharray: 5 5;
      }
      .limit {
        stroke: var(--bad);
        stroke-width: 2.5;
        stroke-dasharray: 0 5;
      }
      .moment {
        fill: var(--secondary-text-color);
        stroke: var(--secondary-text-color);
      }
      ul.inline {
        gap: 2px 14px;
        margin-top: 4px;
      }
      li {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      li svg {
        flex: none;
      }
    `],c([y({attribute:!1})],nt.prototype,"chart",2),c([M()],nt.prototype,"width",2),nt=c([h("brain-chart")],nt)});function ot(s,t,e,r){return a`<div class="inline" role="group" aria-label=${s}>
    ${t.map(({value:i,label:n,count:o})=>a`<button
          type="button"
          class="chip"
          aria-pressed=${i===e}
          @click=${()=>r(i)}
        >
          ${i===e?a`<ha-icon icon="mdi:check"></ha-icon>`:p} ${n}
          ${o===void 0?p:a`<b>${o}</b>`}
        </button>`)}
  </div>`}function ce(s){return s.target.value}var re,Ee=u(()=>{"use strict";w();re=f`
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
`});var Hr,Le,Ir=u(()=>{"use strict";w();R();ne();O();Ee();L();H();Hr=500,Le=class extends K{constructor(){super(...arguments);this.busy=!1;this.note=""}render(){return a`
      <label for="note">${this.wording.label}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        maxlength=${Hr}
        placeholder=${this.wording.example}
        @input=${e=>this.note=e.target.value}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${this.wording.help}</span><span>${this.note.length}/${Hr}</span>
      </p>
      <div class="inline">
        ${k({label:this.wording.confirm,look:"filled",busy:this.busy,press:()=>this.confirm()})}
        ${k({label:$.cancel,press:()=>B(this,"brain-cancel")})}
      </div>
    `}firstUpdated(){this.renderRoot.querySelector("input")?.focus(),this.scrollIntoView({block:"nearest"})}onKey(e){e.isComposing||(e.key==="Enter"&&this.confirm(),e.key==="Escape"&&B(this,"brain-cancel"))}confirm(){B(this,"brain-confirm",this.note.trim())}};Le.styles=[T,re,f`
      label {
        font-weight: 500;
      }
      input {
        margin: 4px 0;
      }
      #help {
        margin-bottom: 12px;
      }
    `],c([y({attribute:!1})],Le.prototype,"wording",2),c([y({type:Boolean})],Le.prototype,"busy",2),c([M()],Le.prototype,"note",2),Le=c([h("brain-note-form")],Le)});function ei(s){return s&&/^\/[\w-]/.test(s)?s:void 0}function An(s,{members:t,count:e}){if(!t.length)return p;let r=e-t.length,i=_.members(e);return a`${j(i,a`<ul class="members stack" tabindex="0" aria-label=${i}>
        ${t.map(n=>hl(s,n))}
        ${r?a`<li class="secondary">${_.membersUnlisted(r)}</li>`:p}
      </ul>`)}
    <p class="secondary small">${_.membersHelp(e)}</p>`}function hl(s,{title:t,detail:e,link:r,chart:i}){let n=ei(r);return a`<li>
    <p>${n?a`<a href=${n}>${t}</a>`:t}</p>
    <p class="secondary">${e}</p>
    ${Dr(s,i)}
  </li>`}var Cn=u(()=>{"use strict";w();Js();O();Be()});function Mn(s,t){return{id:s,run:async e=>_.back((await t(e,s)).title)}}var fl,gl,bl,at,On=u(()=>{"use strict";w();R();Js();ne();O();vt();L();Ir();St();st();Be();Cn();fl={info:"mdi:information-outline",warning:"mdi:alert-outline",serious:"mdi:alert-circle-outline",critical:"mdi:alert-octagon"},gl=[[_.spans.day,24],[_.spans.week,168],[_.spans.month,720]],bl=6e4,at=class extends te{connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),bl)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{severity:t,title:e,detail:r,chart:i,first_seen:n}=this.finding;return a`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${fl[t]}></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e}</h3>
          <p class="secondary small">
            <b>${_.severities[t]}</b> ·
            ${this.finding.run_id?`${_.fromAnalyst} \xB7`:p}
            <time datetime=${n} title=${this.formats.dateTime(n)}
              >${_.firstSeen(sn(n))}</time
            >
          </p>
        </div>
      </header>
      <p>${r} ${this.renderLink()}</p>
      ${Dr(this.hass,i)}
      <div class="covers">${An(this.hass,this.finding)}</div>
      ${this.action.renderFailure()} ${this.renderStep()}
    </article>`}renderLink(){let{link:t,title:e,subjects:[r,...i]}=this.finding,n=ei(t),o=_.named(_.open,e);return n?a`<a class="link" href=${n} aria-label=${o}>${_.open}</a>`:!r||i.length||!Object.hasOwn(this.hass.states,r)?p:a`<button type="button" class="link" aria-label=${o} @click=${()=>B(this,"hass-more-info",{entityId:r})}>
      ${_.open}
    </button>`}renderStep(){if(this.asking==="wrong")return this.renderNote();if(this.asking==="snooze")return this.renderSnoozes();let{running:t}=this.action,e=t!==void 0;return a`<div class="inline">
      ${k({label:_.fixed,look:"tonal",busy:t==="fixed",press:()=>this.end("fixed")})}
      ${k({id:"wrong",label:_.wrong,disabled:e,press:()=>this.asking="wrong"})}
      ${k({id:"snooze",label:_.snooze,disabled:e,press:()=>this.askHowLong()})}
    </div>`}renderNote(){return a`<brain-note-form
      .wording=${_.note}
      .busy=${this.action.running==="wrong"}
      @brain-confirm=${({detail:t})=>this.end("wrong",t)}
      @brain-cancel=${this.cancel}
    ></brain-note-form>`}renderSnoozes(){let{running:t}=this.action;return a`<div
      role="group"
      aria-labelledby="how-long"
      @keydown=${({key:e})=>e==="Escape"&&this.cancel()}
    >
      <p id="how-long">${_.snoozeFor}</p>
      <div class="inline">
        ${gl.map(([e,r])=>k({label:e,look:"tonal",busy:t===e,press:()=>this.snooze(e,r)}))}
        ${k({label:$.cancel,press:()=>this.cancel()})}
      </div>
    </div>`}askHowLong(){this.asking="snooze",this.focusOn("#how-long + div button")}cancel(){let t=this.asking;this.asking=void 0,this.focusOn(`#${t}`)}end(t,e=""){return this.action.run(t,async()=>{let{ending_id:r,summary:i}=await gn(this.hass,this.finding.id,t,e);this.answered({text:i,undo:Mn(r,bn)})})}snooze(t,e){return this.action.run(t,async()=>{let{id:r,title:i}=await Ys(this.hass,this.finding.id,e);this.answered({text:_.snoozedFor(t,i),undo:Mn(r,Pr)})})}};at.styles=[te.styles,f`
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
      .members:has(brain-chart) {
        max-height: 560px;
      }
      #how-long {
        margin-bottom: 4px;
        font-weight: 500;
      }
    `],c([y({attribute:!1})],at.prototype,"finding",2),c([M()],at.prototype,"asking",2),at=c([h("brain-finding")],at)});function Ur(s,t){let e=new Map;for(let r of s)e.set(t(r),[...e.get(t(r))??[],r]);return[...e]}var ti=u(()=>{"use strict"});function Pn({findings:s,snoozed:t,status:e},r="info"){let{phase:i,ran:n,blind:o}=e;return i==="unloaded"?Et():i!=="ready"?q(_.unchecked,a`<p>${$[i]}</p>`):n?s.length?q(_.onlyLesser(_.severities[r]),p,"mdi:filter-outline"):t.length?q(_.clearBut(n),a`<p>${_.onlySnoozed(t.length)}</p>`,"mdi:sleep"):q(_.clear(n),a`<p>${_.clearDetail}</p>`,"mdi:check-circle-outline"):q(o.length?_.allBlind:_.unchecked,p,"mdi:eye-off-outline")}function Dn({blind:s},t){if(!s.length)return p;let e=Ur(s,({reason:r})=>r).map(([r,i])=>a`<li>
        <p>${r}</p>
        <p class="secondary small">${i.map(({label:n})=>n).join(" \xB7 ")}</p>
      </li>`);return j(_.blind(s.length),a`<ul class="stack">
      ${e}
    </ul>`,t)}var Hn=u(()=>{"use strict";w();O();ti();L();Re();Be()});var At,ri=u(()=>{"use strict";w();R();wt();Z();Ks();O();ge();st();xn();Be();On();Hn();At=class extends be{constructor(){super("brain-guess, brain-finding");this.name=_.name;this.topic=Vt;this.waking=new N(this)}renderBoard(e){let{hass:r}=this,{findings:i,guesses:n,status:o}=e,l=Or(i,this.floor).slice(0,this.limit),d=[this.renderSnoozed(e.snoozed),Dn(o,!l.length)];return a`
      <p class="unseen-text" role="status">
        ${i.length?_.waitingCount(i.length):""}
      </p>
      ${oe(n,({id:m})=>m,m=>this.frame(a`<brain-guess
              .hass=${r}
              .guess=${m}
              @brain-answered=${this.answered}
            ></brain-guess>`))}
      ${oe(l,({id:m})=>m,m=>this.frame(a`<brain-finding
              .hass=${r}
              .finding=${m}
              @brain-answered=${this.answered}
            ></brain-finding>`))}
      ${l.length?p:this.frame(Pn(e,this.floor))}
      ${this.renderFooter(o,l.length,i.length,d)}
    `}renderSnoozed(e){if(!e.length)return p;let r=oe(e,({id:i})=>i,({id:i,title:n,severity:o,snoozed_until:l})=>a`<li class="snoozed">
          <div>
            <p>${n}</p>
            <p class="secondary small">
              ${_.severities[o]} ·
              ${l&&_.until(this.formats.dateTime(l))}
            </p>
          </div>
          ${k({label:_.bringBack,name:_.named(_.bringBack,n),busy:this.waking.running===i,press:()=>this.wake(i,n)})}
        </li>`);return j(_.snoozed(e.length),a`${this.waking.renderFailure()}
        <ul class="stack">
          ${r}
        </ul>`)}async wake(e,r){await this.waking.run(e,async()=>{await Pr(this.hass,e),Tt(e,_.back(r),Vt)})}};At.styles=[be.styles,f`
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
    `],c([y({attribute:!1})],At.prototype,"floor",2),At=c([h("brain-finding-list")],At)});var Un,In,yl,vl,Br,Bn=u(()=>{"use strict";w();R();Ds();js();Gs();ae();st();Be();ri();Un="brain-findings-card",In=Cr({min_severity:un(Xt.floor,_.severities),max_findings:Ar(Xt.limit)}),yl=4,vl=3,Br=class extends Ue{constructor(){super(...arguments);this.board=new W(this,Rt);this.form=In;this.topic=Vt}static getConfigForm(){return In}static getStubConfig(){return{title:_.name}}rowsSize({findings:e,guesses:r}){let{min_severity:i,max_findings:n}=this.config;return Or(e,i).slice(0,n).length*yl+r.length*vl}hasNothingToSay(e){let{ran:r,blind:i}=e.status;return super.hasNothingToSay(e)&&(r>0||!i.length)}renderList(){return a`<brain-finding-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .floor=${this.config.min_severity}
      .limit=${this.config.max_findings}
    ></brain-finding-list>`}};Br=c([h(Un)],Br);$r({type:Un,name:Xt.name,description:Xt.description})});function Ln(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/trial",proposal_id:t})}function Nn(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/accept",proposal_id:t})}function Fn(s,t,e){return s.connection.sendMessagePromise({type:"brain/proposals/decline",proposal_id:t,...e?{note:e}:{}})}var tr,Ne,lt=u(()=>{"use strict";ae();tr="proposals",Ne=_t("brain/proposals/subscribe")});var Fe,si=u(()=>{"use strict";Fe={name:"brAIn",menu:"Sidebar toggle",tabs:"brAIn pages",waiting:(s,t)=>`${s}, ${t} waiting`,settings:"brAIn settings"}});var ve,qn=u(()=>{"use strict";w();R();H();si();ve=class extends K{constructor(){super(...arguments);this.links=[];this.current="";this.moreLeft=!1;this.moreRight=!1;this.sizes=new ResizeObserver(()=>this.showCurrent())}render(){return a`
      <nav aria-label=${Fe.tabs} @scroll=${this.measure}>
        ${this.links.map(({path:e,label:r,count:i})=>a`<a
              href="/brain/${e}"
              aria-current=${e===this.current?"page":p}
              aria-label=${i?Fe.waiting(r,i):p}
              >${r}${i?a`<b class="small">${i}</b>`:p}</a
            >`)}
      </nav>
      ${this.moreLeft?this.renderArrow("left",-1):p}
      ${this.moreRight?this.renderArrow("right",1):p}
    `}firstUpdated(){for(let e of[this.nav,...this.nav.querySelectorAll("a")])this.sizes.observe(e)}updated(e){e.has("current")&&this.showCurrent()}renderArrow(e,r){return a`<div class="arrow ${e}" aria-hidden="true" @click=${()=>this.nav.scrollBy({left:r*this.nav.clientWidth/2,behavior:"smooth"})}>
      <ha-icon icon="mdi:chevron-${e}"></ha-icon>
    </div>`}showCurrent(){let e=this.nav.querySelector("[aria-current]")?.getBoundingClientRect(),{left:r,right:i}=this.nav.getBoundingClientRect();e&&(this.nav.scrollLeft+=(e.left+e.right-r-i)/2),this.measure()}measure(){let{left:e,right:r}=this.nav.getBoundingClientRect(),i=[...this.nav.children].map(n=>n.getBoundingClientRect());this.moreLeft=i.some(n=>n.left<e-1),this.moreRight=i.some(n=>n.right>r+1)}};ve.styles=[T,f`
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
    `],c([y({attribute:!1})],ve.prototype,"links",2),c([y()],ve.prototype,"current",2),c([M()],ve.prototype,"moreLeft",2),c([M()],ve.prototype,"moreRight",2),c([vr("nav")],ve.prototype,"nav",2),ve=c([h("brain-tab-bar")],ve)});var z,Lr=u(()=>{"use strict";z={name:"Activity",day:"Day",earlier:"Previous day",later:"Next day",today:"Today",refresh:"Refresh",search:"Search by name, state or cause",causes:"Cause",changes:"Changes",found:(s,t)=>`${s}. Changes listed: ${t}.`,gap:(s,t)=>`brAIn could not see from ${s} to ${t}.`,midnight:"midnight",unseen:"brAIn could not see this day",unseenDetail:"Home Assistant was not running, or the recorder held nothing from this day when brAIn looked. Things may well have changed.",quiet:"No changes",partlyQuiet:"No changes in the time that brAIn could see",quietDetail:"brAIn follows what can be switched or set, such as lights, covers, locks and heating. Sensors are not listed.",noMatch:"No changes match",clear:"Show all"}});function Ct({offset:s,size:t,total:e,turn:r},i){if(e<=t&&!s)return p;let n=Math.min(s+t,e);return a`<nav class="inline spread" aria-label=${$.pages}>
    ${k({label:$.newer,disabled:!s,press:()=>r(s-t)})}
    <span class="secondary small" role="status">
      ${$.range(i.number(s+1),i.number(n),i.number(e))}
    </span>
    ${k({label:$.older,disabled:n>=e,press:()=>r(s+t)})}
  </nav>`}var Nr=u(()=>{"use strict";w();O();L()});var zn=u(()=>{"use strict"});function ii({start:s,end:t},e){let r=i=>e.place(i).minute?e.time(i):z.midnight;return z.gap(r(s),r(t))}var $l,Mt,jn=u(()=>{"use strict";w();R();ne();F();H();Lr();$l={person:"mdi:account",voice:"mdi:microphone",automation:"mdi:robot",script:"mdi:script-text",scene:"mdi:palette",program:"mdi:api",brain:"mdi:brain",echo:"mdi:link-variant"};Mt=class extends E{render(){let{rows:t}=this.activity;return a`<ul aria-label=${z.changes}>
      ${t.map((e,r)=>a`${this.renderChange(e)}${this.renderGaps(e,t[r+1])}`)}
    </ul>`}renderChange({at:t,entity_id:e,name:r,...i}){return a`<li class=${i.cause}>
      <ha-icon .icon=${$l[i.cause]??"mdi:help"}></ha-icon>
      <div>
        <p>
          <button type="button" @click=${()=>B(this,"hass-more-info",{entityId:e})}>
            ${r}
          </button>
          <span class="secondary" aria-hidden="true">→</span> ${i.state_label}
        </p>
        <p class="secondary small">${i.who}</p>
      </div>
      <time class="secondary small" datetime=${t}>${this.formats.time(t,"2-digit")}</time>
    </li>`}renderGaps(t,e){if(!e)return p;let[r,i]=[Date.parse(e.at),Date.parse(t.at)];return this.activity.gaps.filter(({start:n,end:o})=>r<=Date.parse(n)&&Date.parse(o)<=i).reverse().map(n=>a`<li class="gap secondary"><i></i>${ii(n,this.formats)}</li>`)}};Mt.styles=[T,f`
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
    `],c([y({attribute:!1})],Mt.prototype,"activity",2),Mt=c([h("brain-activity-list")],Mt)});var wl,dt,Gn=u(()=>{"use strict";w();R();lt();Z();O();F();Ee();vt();L();Re();Nr();ae();H();zn();Lr();jn();wl=250,dt=class extends E{constructor(){super();this.selection={search:"",offset:0};this.activity=new W(this,async(e,r)=>{let{selection:i}=this,n={type:"brain/activity/list",limit:50,...i};r(await e.sendMessagePromise(n)),i===this.selection&&(this.answered=i)});new W(this,e=>Ne(e,()=>{this.activity.refresh()}))}render(){let{state:e}=this.activity;if(e.is!=="loaded")return a`<ha-card>${ue(e,()=>this.select({date:void 0}))}</ha-card>`;let{data:r}=e,{formats:i}=this,n=z.found(i.day(r.date,"long"),i.number(r.total));return a`<div class="stack">
      <ha-card>
        <div class="body stack">${this.renderDays(r)} ${this.renderFilters(r)}</div>
      </ha-card>
      <p class="unseen-text" role="status">${r.seen?n:z.unseen}</p>
      <ha-card>
        <section
          class="body stack"
          tabindex="-1"
          aria-label=${i.day(r.date,"long")}
          aria-busy=${this.answered!==this.selection}
        >
          ${r.seen?r.gaps.map(o=>fe(ii(o,i),"mdi:eye-off-outline")):p}
          ${r.notes.map(o=>fe(o))}
          ${r.rows.length?this.renderRows(r):this.renderEmpty(r)}
        </section>
      </ha-card>
    </div>`}renderDays({first_date:e,last_date:r}){let i=this.selection.date??r,n=o=>{e<=o&&o<=r&&this.select({date:o===r?void 0:o})};return a`<div class="days">
      ${et("mdi:chevron-left",z.earlier,()=>n(Zt(i,-1)),i<=e)}
      <label>
        <span aria-hidden="true">${this.formats.day(i,"long")}</span>
        <input
          type="date"
          aria-label=${z.day}
          min=${e}
          max=${r}
          .value=${i}
          @click=${o=>o.target.showPicker?.()}
          @change=${o=>n(ce(o))}
        />
      </label>
      ${et("mdi:chevron-right",z.later,()=>n(Zt(i,1)),i>=r)}
      ${k({label:i===r?z.refresh:z.today,press:()=>n(r)})}
    </div>`}renderFilters({causes:e,seen:r}){let{cause:i,search:n}=this.selection,o=e.reduce((d,{count:m})=>d+m,0),l=[{cause:void 0,label:$.all,count:o},...e.filter(({cause:d,count:m})=>m||d===i)].map(({cause:d,label:m,count:b})=>({value:d,label:m,count:r?this.formats.number(b):void 0}));return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          type="search"
          autocomplete="off"
          maxlength=${200}
          aria-label=${z.search}
          placeholder=${z.search}
          .value=${n}
          @input=${d=>this.select({search:ce(d)},wl)}
        />
      </div>
      ${ot(z.causes,l,i,d=>this.select({cause:d}))}`}renderRows(e){let r=i=>{this.select({date:e.date,offset:i,until:i?e.end:void 0}),this.renderRoot.querySelector("section")?.scrollIntoView({block:"start"})};return a`<brain-activity-list .hass=${this.hass} .activity=${e}></brain-activity-list>
      ${Ct({offset:e.offset,size:50,total:e.total,turn:r},this.formats)}`}renderEmpty({seen:e,gaps:r}){if(!e)return q(z.unseen,a`<p>${z.unseenDetail}</p>`,"mdi:eye-off-outline");if(this.answered?.cause||this.answered?.search){let n=()=>{this.select({cause:void 0,search:""}),this.focusOn("section")};return q(z.noMatch,k({label:z.clear,press:n}),"mdi:magnify")}let i=r.length?z.partlyQuiet:z.quiet;return q(i,a`<p>${z.quietDetail}</p>`,"mdi:sleep")}select(e,r=0){this.selection={...this.selection,offset:0,until:void 0,...e},window.clearTimeout(this.typing),this.typing=window.setTimeout(()=>{this.activity.refresh()},r)}};dt.styles=[T,re,f`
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
    `],c([M()],dt.prototype,"selection",2),c([M()],dt.prototype,"answered",2),dt=c([h("brain-activity-view")],dt)});var g,se=u(()=>{"use strict";g={name:"Diagnostics",problems:"Problems",checks:"House checks",checksEmpty:"There are no checks.",checksHelp:"How each check last ended, its open findings, and how you have answered it.",columns:{check:"Check",open:"Open",fixed:"Fixed",wrong:"Wrong"},standings:{failed:"Failed",skipped:"Skipped",waiting:"Not run yet",off:"Turned off",ran:"Ran"},tally:(s,t)=>`${s} ${t.toLowerCase()}`,ran:s=>`Ran ${s}`,lastRan:s=>`Last ran ${s}`,neverRan:"Has never run",onTrial:"On trial",guesses:(s,t,e)=>`Questions: ${s} asked, ${t} answered yes, ${e} answered no`,measures:"What brAIn has measured",measuresHelp:"Some checks compare the house with its own past. Each waits for its measure.",measuresEmpty:"Nothing has been measured since Home Assistant started.",readiness:{collecting:"Collecting",ready:"Ready",unavailable:"Unavailable"},readyOn:s=>`Expected to be ready on ${s}.`,shadow:"Checks on trial",shadowHelp:"A check on trial runs, but its findings are only counted here.",shadowEmpty:"No check is on trial.",settled:"Findings you have answered",settledEmpty:"No answer is holding a finding back.",endings:{fixed:"Fixed",wrong:"Wrong"},unsettle:"Report it again",unsettled:s=>`Will be reported whenever brAIn sees it: ${s}`,ledger:"What brAIn has seen",since:s=>`Since ${s}`,ledgerEmpty:"No history has been read yet.",daysSeen:"Days seen",changes:"Changes",presses:"Made by hand",cause:"Cause",nearMisses:"Nearly a habit",nearMissesEmpty:"Nothing came close to being a proposal.",refusedConditions:"Rules you override that brAIn left alone",oneOffs:"One-offs",oneOffCounts:{queued:"Queued",proposed:"Proposed",armed:"Armed",overdue:"Overdue",fired:"Fired",refused:"Refused"},oneOffLimits:(s,t)=>`At most ${s} can be armed. One that has waited ${t} days also counts as overdue.`,runs:"Run journal",noModel:"No model is set up, so none is asked.",usage:(s,t,e)=>`The model is ${s}. Tokens counted today: ${t} of ${e}.`,runsEmpty:"It has not been asked anything yet.",purposes:{one_off:"One-off",analysis:"Analysis"},tokensUnknown:"tokens not reported",runId:s=>`Run ${s}`,runAnswered:"Answered",runFailed:"Failed",scorecard:"Scorecard",scorecardEmpty:"Your answers will be counted here.",score:(s,t)=>`${s} accepted, ${t} declined`,paused:"Paused",resume:"Resume",resumed:s=>`Resumed: ${s}`,answers:"Your answers",answersEmpty:"You have not answered a proposal yet.",outcomes:{accepted:"Accepted",declined:"Declined"},edits:"Changes to your files",editsEmpty:"brAIn has not changed any file.",undone:"Undone"}});var Kn,kl,le,Yn,ni,Fr,Hu,Iu,Zn=u(()=>{Te();Kn=Symbol.for(""),kl=s=>{if(s?.r===Kn)return s?._$litStatic$},le=(s,...t)=>({_$litStatic$:t.reduce((e,r,i)=>e+(n=>{if(n._$litStatic$!==void 0)return n._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${n}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(r)+s[i+1],s[0]),r:Kn}),Yn=new Map,ni=s=>(t,...e)=>{let r=e.length,i,n,o=[],l=[],d,m=0,b=!1;for(;m<r;){for(d=t[m];m<r&&(n=e[m],(i=kl(n))!==void 0);)d+=i+t[++m],b=!0;m!==r&&l.push(n),o.push(d),m++}if(m===r&&o.push(t[r]),b){let v=o.join("$$lit$$");(t=Yn.get(v))===void 0&&(o.raw=o,Yn.set(v,t=o)),e=l}return s(t,...e)},Fr=ni(a),Hu=ni(ke),Iu=ni(Ni)});var Qn=u(()=>{Zn()});function Vn(s){return s.connection.sendMessagePromise({type:"brain/insights/analyse"})}function Xn(s,t){return s.connection.sendMessagePromise({type:"brain/insights/dismiss",insight_id:t})}var qr,zr=u(()=>{"use strict";ae();qr=_t("brain/insights/subscribe")});function eo(s,{check:t,subject:e}){return s.connection.sendMessagePromise({type:"brain/findings/unsettle",check:t,subject:e})}function to(s,t){return s.connection.sendMessagePromise({type:"brain/scorecard/resume",producer:t})}var Jn,jr=u(()=>{"use strict";ae();Jn=Mr("brain/diagnostics")});var D,de=u(()=>{"use strict";w();R();ne();Z();F();kt();H();D=class extends E{constructor(){super();this.action=new N(this);new me(this,"li[tabindex]",()=>this.renderRoot.querySelector("h3"))}render(){return a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.action.renderFailure()} ${this.renderBody()}
      </section>
    </ha-card>`}renderRows(e,r){return e.length?a`<ul class="stack">
      ${e.map(({title:i,details:n,end:o})=>a`<li class="row" tabindex="-1">
            <div>
              <p>${i}</p>
              ${n.map(l=>l?a`<p class="secondary">${l}</p>`:p)}
            </div>
            ${o}
          </li>`)}
    </ul>`:a`<p class="secondary">${r}</p>`}async command(e,r){await this.action.run(e,r),B(this,"brain-changed")}static{this.styles=[T,f`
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
    `]}};c([y({attribute:!1})],D.prototype,"data",2)});var Wr,ro=u(()=>{"use strict";R();O();se();de();Wr=class extends D{constructor(){super(...arguments);this.heading=g.answers}renderBody(){let e=this.data.answers.map(({at:r,title:i,outcome:n,note:o})=>({title:i,details:[o&&`\u201C${o}\u201D`,this.formats.dateTime(r)],end:P(g.outcomes[n],n==="accepted"?"good":void 0)}));return this.renderRows(e,g.answersEmpty)}};Wr=c([h("brain-answers-section")],Wr)});function no({enabled:s,status:t}){return s?t??"waiting":"off"}var Tl,so,io,rr,oo=u(()=>{"use strict";w();R();O();ti();se();de();Tl=["ran","skipped","failed","waiting","off"],so={ran:"good",skipped:"warning",failed:"bad"},io=["open","fixed","wrong"];rr=class extends D{constructor(){super(...arguments);this.heading=g.checks}renderBody(){let e=Ur(this.data.checks,({family:r})=>r);return a`<p class="secondary">${e.length?g.checksHelp:g.checksEmpty}</p>
      <div>${e.map(([r,i])=>this.renderFamily(r,i))}</div>`}renderFamily(e,r){let i=r.map(no),n=Tl.map(o=>{let l=i.filter(d=>d===o).length;return l?P(g.tally(l,g.standings[o]),so[o]):p});return j(a`<span class="family">${e}</span><span class="inline">${n}</span>`,a`<table aria-label=${e}>
        <thead class="small">
          <tr>
            <th scope="col">${g.columns.check}</th>
            ${io.map(o=>a`<th scope="col" class="count">${g.columns[o]}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${r.map(o=>this.renderCheck(o))}
        </tbody>
      </table>`,i.includes("failed"))}renderCheck(e){let{guesses:r}=e;return a`<tr>
      <th scope="row">
        <p>${e.label} ${e.shadow?P(g.onTrial,"accent"):p}</p>
        <p class="standing inline secondary small">
          <span>${this.renderStanding(e)}</span><span>${e.id}</span>
        </p>
        ${e.enabled&&e.reason?a`<p class="small">${e.reason}</p>`:p}
        ${r?a`<p class="small">${g.guesses(r.asked,r.yes,r.no)}</p>`:p}
      </th>
      ${io.map(i=>a`<td class="count ${e[i]?"":"secondary"}">
            ${this.formats.number(e[i])}
          </td>`)}
    </tr>`}renderStanding(e){let r=no(e),i=e.last_ran&&this.formats.dateTime(e.last_ran);return r==="ran"?i?g.ran(i):g.standings.ran:a`${P(g.standings[r],so[r])}
    ${i?g.lastRan(i):g.neverRan}`}};rr.styles=[D.styles,f`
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
    `],rr=c([h("brain-checks-section")],rr)});function oi(s,t){return s.connection.sendMessagePromise({type:"brain/undo",edit_id:t})}function Gr(s){return{id:s,run:async t=>(await oi(t,s)).summary}}var Yr=u(()=>{"use strict"});var Kr,ao=u(()=>{"use strict";R();O();Yr();L();ge();se();de();Kr=class extends D{constructor(){super(...arguments);this.heading=g.edits}renderBody(){let e=this.data.edits.map(r=>({title:r.title,details:[`${r.file} \xB7 ${this.formats.dateTime(r.at)}`],end:r.undone?P(g.undone):this.renderUndo(r)}));return this.renderRows(e,g.editsEmpty)}renderUndo({edit_id:e,title:r}){return k({label:$.undo,name:`${$.undo}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>Tt(e,(await oi(this.hass,e)).summary))})}};Kr=c([h("brain-edits-section")],Kr)});function Zr(s,t){if(!s.length)return p;let e=s.map(({start:r,end:i})=>a`<li>${$.gap(t.dateTime(r),t.dateTime(i))}</li>`);return j($.gaps(s.length),a`<ul>
      ${e}
    </ul>`)}var ai=u(()=>{"use strict";w();O();L()});var Qr,lo=u(()=>{"use strict";w();R();O();ai();se();de();Qr=class extends D{constructor(){super(...arguments);this.heading=g.ledger}renderBody(){let{since:e,days_seen:r,changes:i,presses:n,causes:o,gaps:l}=this.data.ledger,{formats:d}=this;if(!e)return a`<p class="secondary">${g.ledgerEmpty}</p>`;let m=[[g.daysSeen,r],[g.changes,i],[g.presses,n]];return a`
      <p class="secondary">${g.since(d.dateTime(e))}</p>
      ${Pe(m.map(([b,v])=>[b,d.number(v)]))}
      ${o.length?this.renderCauses():p} ${Zr(l,d)}
    `}renderCauses(){return a`<table>
      <thead>
        <tr>
          <th scope="col">${g.cause}</th>
          <th scope="col" class="count">${g.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(({label:e,count:r})=>a`<tr>
              <th scope="row">${e}</th>
              <td class="count">${this.formats.number(r)}</td>
            </tr>`)}
      </tbody>
    </table>`}};Qr=c([h("brain-ledger-section")],Qr)});var _l,Vr,po=u(()=>{"use strict";w();R();O();se();de();_l={collecting:"accent",ready:"good",unavailable:"warning"},Vr=class extends D{constructor(){super(...arguments);this.heading=g.measures}renderBody(){let e=this.data.measures.map(r=>({title:r.label,details:[r.detail,this.expectation(r)],end:P(g.readiness[r.state],_l[r.state])}));return a`${e.length?a`<p class="secondary">${g.measuresHelp}</p>`:p}
    ${this.renderRows(e,g.measuresEmpty)}`}expectation({state:e,ready_at:r}){if(e!=="collecting"||!r)return null;let{formats:i}=this;return g.readyOn(i.day(i.place(r).date,"long"))}};Vr=c([h("brain-measures-section")],Vr)});function Ot(s){return a`<ul class="stack">
    ${s.map(({title:t,reason:e})=>a`<li>
          <p>${t}</p>
          <p class="secondary">${e}</p>
        </li>`)}
  </ul>`}var Xr=u(()=>{"use strict";w()});var Jr,co=u(()=>{"use strict";w();R();Xr();se();de();Jr=class extends D{constructor(){super(...arguments);this.heading=g.nearMisses}renderBody(){let{near_misses:e,ledger:r}=this.data,i=r.since?g.nearMissesEmpty:g.ledgerEmpty;return e.length?Ot(e):a`<p class="secondary">${i}</p>`}};Jr=c([h("brain-near-misses-section")],Jr)});var Rl,sr,mo=u(()=>{"use strict";w();R();O();se();de();Rl=["queued","proposed","armed","overdue","fired","refused"],sr=class extends D{constructor(){super(...arguments);this.heading=g.oneOffs}renderBody(){let e=this.data.one_offs;return a`
      ${Pe(Rl.map(r=>[g.oneOffCounts[r],this.formats.number(e[r])]))}
      <p class="secondary">${g.oneOffLimits(e.max_armed,e.overdue_days)}</p>
    `}};sr.styles=[D.styles,f`
      .figures {
        grid-auto-flow: row;
        grid-template-columns: repeat(3, 1fr);
      }
    `],sr=c([h("brain-one-offs-section")],sr)});var es,uo=u(()=>{"use strict";R();Z();se();de();es=class extends D{constructor(){super(...arguments);this.heading=g.problems}willUpdate(){this.hidden=this.data.problems.length===0}renderBody(){return this.data.problems.map(tt)}};es=c([h("brain-problems-section")],es)});var ts,ho=u(()=>{"use strict";R();Xr();se();de();ts=class extends D{constructor(){super(...arguments);this.heading=g.refusedConditions}willUpdate(){this.hidden=this.data.refused_conditions.length===0}renderBody(){return Ot(this.data.refused_conditions)}};ts=c([h("brain-refused-conditions-section")],ts)});var fo,rs,go=u(()=>{"use strict";w();R();O();L();se();de();fo=5,rs=class extends D{constructor(){super(...arguments);this.heading=g.runs}renderBody(){let{name:e,tokens_today:r,daily_limit:i,runs:n}=this.data.model,{formats:o}=this,l=n.map(m=>this.row(m)),d=l.slice(fo);return a`
      <p class="secondary">
        ${e?g.usage(e,o.number(r),o.number(i)):g.noModel}
      </p>
      ${e||l.length?this.renderRows(l.slice(0,fo),g.runsEmpty):p}
      ${d.length?j($.earlier(d.length),this.renderRows(d,"")):p}
    `}row({id:e,at:r,purpose:i,model:n,tokens:o,reason:l}){let{formats:d}=this,m=o===null?g.tokensUnknown:$.tokens(d.number(o));return{title:`${g.purposes[i]} \xB7 ${d.dateTime(r)}`,details:[l,`${n} \xB7 ${m}`,g.runId(e)],end:l?P(g.runFailed,"bad"):P(g.runAnswered,"good")}}};rs=c([h("brain-runs-section")],rs)});var ss,bo=u(()=>{"use strict";w();R();O();ge();jr();se();de();ss=class extends D{constructor(){super(...arguments);this.heading=g.scorecard}renderBody(){let e=this.data.scorecard.map(r=>({title:r.label,details:[g.score(r.accepted,r.declined)],end:r.paused?this.renderPaused(r):p}));return this.renderRows(e,g.scorecardEmpty)}renderPaused({producer:e,label:r}){return a`${P(g.paused,"warning")}
    ${k({label:g.resume,name:`${g.resume}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>{await to(this.hass,e),pe({text:g.resumed(r)})})})}`}};ss=c([h("brain-scorecard-section")],ss)});var is,ir,yo=u(()=>{"use strict";w();R();O();Nr();ge();jr();se();de();is=10,ir=class extends D{constructor(){super(...arguments);this.offset=0;this.heading=g.settled}renderBody(){let{settled:e}=this.data,r=e.length,i=Math.max(Math.ceil(r/is)-1,0),n=Math.min(this.offset,i*is),o=e.slice(n,n+is).map(d=>({title:d.title,details:[d.note&&`\u201C${d.note}\u201D`,`${g.endings[d.ending]} \xB7 ${this.formats.dateTime(d.at)}`],end:this.renderUnsettle(d)})),l=d=>this.offset=d;return a`${this.renderRows(o,g.settledEmpty)}
    ${Ct({offset:n,size:is,total:r,turn:l},this.formats)}`}renderUnsettle(e){let r=`${e.check} ${e.subject}`;return k({label:g.unsettle,name:`${g.unsettle}: ${e.title}`,busy:this.action.running===r,press:()=>this.command(r,async()=>{await eo(this.hass,e),pe({text:g.unsettled(e.title)})})})}};c([M()],ir.prototype,"offset",2),ir=c([h("brain-settled-section")],ir)});var ns,vo=u(()=>{"use strict";w();R();se();de();ns=class extends D{constructor(){super(...arguments);this.heading=g.shadow}renderBody(){let e=this.data.shadow.map(({summary:r})=>({title:r,details:[]}));return a`${e.length?a`<p class="secondary">${g.shadowHelp}</p>`:p}
    ${this.renderRows(e,g.shadowEmpty)}`}};ns=c([h("brain-shadow-section")],ns)});var El,nr,$o=u(()=>{"use strict";R();Qn();st();zr();lt();F();Re();ae();H();jr();ro();oo();ao();lo();po();co();mo();uo();ho();go();bo();yo();vo();El=[le`brain-problems-section`,le`brain-checks-section`,le`brain-measures-section`,le`brain-shadow-section`,le`brain-settled-section`,le`brain-ledger-section`,le`brain-near-misses-section`,le`brain-refused-conditions-section`,le`brain-one-offs-section`,le`brain-runs-section`,le`brain-scorecard-section`,le`brain-answers-section`,le`brain-edits-section`],nr=class extends E{constructor(){super();this.diagnostics=new W(this,Jn);this.refresh=()=>this.diagnostics.refresh();for(let e of[Ne,Rt,qr])hn(this,e,this.refresh)}render(){let{state:e}=this.diagnostics;return e.is!=="loaded"?Fr`<ha-card>${ue(e,this.refresh)}</ha-card>`:Fr`<div class="stack" @brain-changed=${this.refresh}>
      ${El.map(r=>Fr`<${r} .hass=${this.hass} .data=${e.data}></${r}>`)}
    </div>`}};nr.styles=T,nr=c([h("brain-diagnostics-view")],nr)});var G,os=u(()=>{"use strict";G={name:"Insights",empty:"No insights yet",noModel:"The analyst is off",setUp:"Set up a model",where:"On that page, a key goes under Reconfigure in the \u22EE menu, and an AI Task entity under the cog.",analyse:"Review the house",model:s=>`Model: ${s}`,nextReview:s=>`Next review ${s}`,review:"A review of the house",scheduled:"A scheduled review of the house",running:"The analyst is reading the house. You can leave this page.",failed:"No answer",findings:"Reported as findings",guesses:"Questions for you",leftOut:"Left out",answer:"Answer on Findings",dismissed:s=>`Dismissed: ${s}`}});function xo(s,t){return s.connection.sendMessagePromise({type:"brain/ask",text:t})}var wo=u(()=>{"use strict"});var pt,ko=u(()=>{"use strict";pt={label:"Ask brAIn",example:"Tell me when the door opens",help:"Something to do once, scenes for a room, or a question about the house.",send:"Ask",below:{one_off:"Taken as a one-off. Its card is below.",scenes:"Sent to the scene designer. Its card is below.",analyst:"Sent to the analyst. Its card is below."},open:{proposals:"Open Proposals",insights:"Open Insights"}}});var To,Sl,Al,qe,li=u(()=>{"use strict";w();R();Z();O();F();Ee();H();wo();ko();To=300,Sl=240,Al={one_off:"proposals",scenes:"proposals",analyst:"insights"},qe=class extends E{constructor(){super(...arguments);this.tab="";this.text="";this.action=new N(this)}render(){let{text:e,routed:r,action:i}=this;return a`
      <label for="text">${pt.label}</label>
      <div class="field">
        <input
          id="text"
          autocomplete="off"
          enterkeyhint="send"
          aria-describedby="help"
          maxlength=${To}
          placeholder=${pt.example}
          .value=${e}
          @input=${this.onInput}
          @keydown=${({key:n,isComposing:o})=>n==="Enter"&&!o&&this.send()}
        />
        ${k({label:pt.send,look:"filled",busy:i.running!==void 0,disabled:!e.trim(),press:()=>this.send()})}
      </div>
      <p id="help" class="inline spread secondary small">
        <span>${pt.help}</span>
        ${e.length<Sl?p:a`<span>${e.length}/${To}</span>`}
      </p>
      ${i.renderFailure()}
      <div role="status">${r?this.renderRouted(r):p}</div>
    `}renderRouted({route:e,message:r}){let i=Al[e];return i===this.tab?fe(pt.below[e],"mdi:arrow-down"):a`<div class="alert">
      <ha-icon icon="mdi:arrow-right"></ha-icon>
      <span>${r} <a href="/brain/${i}">${pt.open[i]}</a></span>
    </div>`}onInput(e){this.text=ce(e),this.routed=void 0}async send(){let{text:e}=this;e.trim()&&await this.action.run("ask",async()=>{this.routed=await xo(this.hass,e.trim()),this.text===e&&(this.text="");let{proposal_id:r}=this.routed;r&&this.dispatchEvent(new CustomEvent("brain-designed",{detail:r}))})}};qe.styles=[T,re,f`
      :host {
        padding: 12px 16px;
      }
      label {
        font-weight: 500;
      }
      .field {
        display: flex;
        align-items: center;
        gap: 8px;
        margin: 4px 0;
      }
      input {
        min-width: 0;
        text-overflow: ellipsis;
      }
      .alert {
        margin-top: 8px;
      }
      a {
        white-space: nowrap;
      }
    `],c([y()],qe.prototype,"tab",2),c([M()],qe.prototype,"text",2),c([M()],qe.prototype,"routed",2),qe=c([h("brain-ask-bar")],qe)});var Pt,_o=u(()=>{"use strict";w();R();O();L();St();zr();os();Pt=class extends te{get heading(){let{question:t,scheduled:e}=this.insight;return t||(e?G.scheduled:G.review)}render(){let{status:t,summary:e,reason:r,findings:i,guesses:n,left_out:o}=this.insight;return a`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:text-search"></ha-icon>
        <h3 id="title" tabindex="-1">${this.heading}</h3>
        ${t==="failed"?P(G.failed,"bad"):p}
      </header>
      <div role="status">
        ${t==="running"?a`<p class="working secondary"><i class="spinner"></i>${G.running}</p>`:a`<p class="answer">${r??e}</p>`}
      </div>
      ${this.renderFiled(G.findings,i.map(({title:l})=>l))}
      ${this.renderFiled(G.guesses,n.map(({question:l})=>l))}
      ${this.renderFiled(G.leftOut,o)} ${this.action.renderFailure()}
      ${t==="running"?p:this.renderFooter()}
    </article>`}renderFiled(t,e){return e.length?a`<div class="filed">
      <p class="secondary small">${t}</p>
      <ul aria-label=${t}>
        ${e.map(r=>a`<li>${r}</li>`)}
      </ul>
    </div>`:p}renderFooter(){let{at:t,model:e,tokens:r,findings:i,guesses:n}=this.insight,{formats:o}=this,l=[...i,...n].some(({open:m})=>m),d=r===null?null:$.tokens(o.number(r));return a`<div class="inline spread">
      <div class="inline">
        ${l?a`<a class="button tonal" href="/brain/findings">${G.answer}</a>`:p}
        ${k({label:$.dismiss,look:l?"plain":"tonal",busy:this.action.running!==void 0,press:()=>this.action.run("dismiss",()=>this.dismiss())})}
      </div>
      <span class="secondary small">
        ${[o.dateTime(t),e,d].filter(Boolean).join(" \xB7 ")}
      </span>
    </div>`}async dismiss(){await Xn(this.hass,this.insight.id),this.answered({text:G.dismissed(this.heading)})}};Pt.styles=[te.styles,f`
      .failed {
        --row-tone: var(--error-color);
      }
      h3 {
        flex: 1;
      }
      .working {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      .spinner {
        flex: none;
      }
      .answer {
        white-space: pre-line;
      }
      .filed {
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      ul {
        padding-inline-start: 18px;
        list-style: disc;
      }
    `],c([y({attribute:!1})],Pt.prototype,"insight",2),Pt=c([h("brain-insight")],Pt)});var or,Ro=u(()=>{"use strict";w();R();wt();li();ne();Z();O();F();kt();Re();ae();H();ge();zr();os();_o();or=class extends E{constructor(){super();this.board=new W(this,qr);this.action=new N(this);new me(this,"brain-insight",()=>this.renderRoot.querySelector(".list"))}render(){let{state:e}=this.board;if(e.is!=="loaded")return a`<ha-card>${ue(e,()=>this.board.refresh())}</ha-card>`;let{insights:r,model:i,explanation:n}=e.data;return!i&&!n?a`<ha-card>${Et()}</ha-card>`:a`<div class="list stack" tabindex="-1" role="group" aria-label=${G.name}>
      <ha-card><brain-ask-bar .hass=${this.hass} tab="insights"></brain-ask-bar></ha-card>
      ${i&&r.length?this.renderToolbar(e.data,i):p}
      ${this.action.renderFailure()}
      ${oe(r,({id:o})=>o,o=>a`<ha-card>
            <brain-insight
              .hass=${this.hass}
              .insight=${o}
              @brain-answered=${({detail:l})=>pe(l)}
            ></brain-insight>
          </ha-card>`)}
      ${i&&r.length?p:this.renderNotice(e.data)}
    </div>`}renderToolbar(e,r){let i=e.next_review&&G.nextReview(this.formats.dateTime(e.next_review));return a`<div class="toolbar inline spread">
      <span class="secondary small"
        >${[G.model(r),i].filter(Boolean).join(" \xB7 ")}</span
      >
      ${this.renderAnalyse(e,"plain")}
    </div>`}renderNotice(e){let{model:r,explanation:i}=e,n=r?this.renderAnalyse(e,"tonal"):a`<a class="button tonal" href=${xr}>${G.setUp}</a>
          <p class="small">${G.where}</p>`;return a`<ha-card>
      ${q(r?G.empty:G.noModel,a`<p>${i}</p>
          ${n}`,"mdi:text-search")}
    </ha-card>`}renderAnalyse({insights:e},r){return k({label:G.analyse,look:r,busy:this.action.running!==void 0,disabled:e.some(({status:i})=>i==="running"),press:()=>this.action.run("analyse",()=>Vn(this.hass))})}};or.styles=[T,f`
      .list {
        outline-offset: -2px;
      }
      .toolbar {
        margin-block: -6px;
        padding-inline: 16px 4px;
      }
    `],or=c([h("brain-insights-view")],or)});var Q,as=u(()=>{"use strict";Q={name:"Memory",heading:"What brAIn remembers",purpose:"Facts about your home that no sensor shows. Your notes on findings and proposals, and your answers to brAIn's questions, are kept here. Changing them changes nothing in the house.",add:"Add something to remember",example:"The garage freezer is off all winter",remember:"Remember",remembered:"Added to memory.",empty:"Nothing is remembered yet.",edit:"Edit as text",text:"Memory as text, one fact on each line",save:"Save",saved:"Memory saved.",stale:"Memory changed while you were editing, so your text cannot be saved yet. Nothing that you typed is lost.",added:"Added since",removed:"Removed since",merge:"Bring these changes into my text"}});function So(s,t){return s.connection.sendMessagePromise({type:"brain/memory/add",text:t})}function Ao(s,t,e){return s.connection.sendMessagePromise({type:"brain/memory/set",text:t,revision:e})}var Eo,di=u(()=>{"use strict";ae();Eo=Mr("brain/memory/get")});function ar(s){return s.split(/\r?\n/).filter(t=>t.trim())}function Co(s){return ar(s).map(t=>{let[,e,r]=Cl.exec(t)??[];return e&&new Date(e).toJSON()?.startsWith(e)&&r?{date:e,text:r}:{text:t}})}function Mo(s,t){return{added:ls(ar(t),ar(s)),removed:ls(ar(s),ar(t))}}function Oo(s,{added:t,removed:e}){let r=ls(s.trimEnd().split(`
`),e);return[...r,...ls(t,r),""].join(`
`).replace(/^\n/,"")}function ls(s,t){let e=[...s];for(let r of t){let i=e.indexOf(r);i>=0&&e.splice(i,1)}return e}var Cl,pi=u(()=>{"use strict";Cl=/^(\d{4}-\d{2}-\d{2}):\s*(.+)$/});var ct,Po=u(()=>{"use strict";w();R();ne();Z();O();F();Ee();L();H();ge();di();as();pi();ct=class extends E{constructor(){super(...arguments);this.action=new N(this)}render(){let{draft:e,latest:r,formats:i}=this,n=this.action.running!==void 0,o=r.revision!==e.base.revision&&!n;return a`<div class="stack">
      <div>
        <label for="text">${Q.text}</label>
        <textarea
          id="text"
          aria-describedby="length"
          ?readonly=${n}
          .value=${e.text}
          @input=${l=>this.setText(ce(l))}
        ></textarea>
        <p id="length" class="secondary small">
          ${i.number(e.text.length)}/${i.number(r.limit)}
        </p>
      </div>
      ${o?this.renderConflict():this.action.renderFailure()}
      <div class="inline">
        ${k({label:Q.save,look:"filled",busy:n,disabled:o,press:()=>this.save()})}
        ${k({label:$.cancel,disabled:n,press:()=>B(this,"brain-close")})}
      </div>
    </div>`}firstUpdated(){this.focusOn("textarea")}renderConflict(){let e=Mo(this.draft.base.text,this.latest.text),r=()=>{this.draft.base=this.latest,this.action.failure=void 0,this.setText(Oo(this.draft.text,e)),this.focusOn("textarea")};return a`${tt(Q.stale)}
      ${["added","removed"].map(i=>e[i].length?a`<div>
              <p id=${i} class="secondary small">${Q[i]}</p>
              <ul aria-labelledby=${i}>
                ${e[i].map(n=>a`<li>${n}</li>`)}
              </ul>
            </div>`:p)}
      <div>${k({label:Q.merge,look:"tonal",press:r})}</div>`}setText(e){this.draft.text=e,this.requestUpdate()}async save(){let{text:e,base:r}=this.draft;await this.action.run("save",()=>Ao(this.hass,e,r.revision)),B(this,"brain-changed"),!this.action.failure&&(pe({text:Q.saved}),B(this,"brain-close"))}};ct.styles=[T,re,f`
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
    `],c([y({attribute:!1})],ct.prototype,"draft",2),c([y({attribute:!1})],ct.prototype,"latest",2),ct=c([h("brain-memory-editor")],ct)});var ds,Dt,Do=u(()=>{"use strict";w();R();Z();O();F();Ee();Ir();Re();ae();H();ge();di();Po();as();pi();Dt=class extends E{constructor(){super(...arguments);this.fact="";this.memory=new W(this,Eo);this.action=new N(this);this.refresh=()=>this.memory.refresh();this.toasts=new Ie(this);this.newestToast=this.toasts.about().at(-1)}willUpdate(){let e=this.toasts.about().at(-1);e&&e!==this.newestToast&&!this.action.running&&this.refresh(),this.newestToast=e}render(){let{state:e}=this.memory;return e.is!=="loaded"?a`<ha-card>${ue(e,this.refresh)}</ha-card>`:a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading">${Q.heading}</h3>
        <p class="secondary">${Q.purpose}</p>
        ${ds?this.renderEditor(e.data):this.renderDocument(e.data)}
      </section>
    </ha-card>`}renderEditor(e){return a`<brain-memory-editor
      .hass=${this.hass}
      .draft=${ds}
      .latest=${e}
      @brain-changed=${this.refresh}
      @brain-close=${this.close}
    ></brain-memory-editor>`}renderDocument(e){let r=()=>{ds={base:e,text:e.text},this.requestUpdate()};return a`
      ${this.renderLines(e.text)}
      <div>
        <label for="fact">${Q.add}</label>
        <input
          id="fact"
          autocomplete="off"
          maxlength=${Hr}
          placeholder=${Q.example}
          .value=${this.fact}
          @input=${i=>this.fact=ce(i)}
          @keydown=${({key:i,isComposing:n})=>i==="Enter"&&!n&&this.add()}
        />
      </div>
      ${this.action.renderFailure()}
      <div class="inline spread">
        ${k({label:Q.remember,look:"filled",busy:this.action.running!==void 0,disabled:!this.fact.trim(),press:()=>this.add()})}
        ${k({id:"edit",label:Q.edit,press:r})}
      </div>
    `}renderLines(e){let r=Co(e);return r.length?a`<ul class="lines stack" tabindex="0" aria-labelledby="heading">
      ${r.map(({date:i,text:n})=>a`<li>
            <p>${n}</p>
            ${i?a`<time class="secondary small" datetime=${i}>${this.formats.date(i)}</time>`:p}
          </li>`)}
    </ul>`:a`<p class="lines secondary">${Q.empty}</p>`}async add(){let{fact:e}=this;e.trim()&&await this.action.run("add",async()=>{await So(this.hass,e),this.fact===e&&(this.fact=""),pe({text:Q.remembered}),await this.refresh(),await this.updateComplete,this.renderRoot.querySelector("li:last-child")?.scrollIntoView({block:"nearest"})})}close(){ds=void 0,this.requestUpdate(),this.focusOn("#edit")}};Dt.styles=[T,re,f`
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
    `],c([M()],Dt.prototype,"fact",2),Dt=c([h("brain-memory-view")],Dt)});var S,U,lr,Se=u(()=>{"use strict";L();S={name:"Proposals",try:"Try it for a week",enable:"Enable it",keep:"Keep it",decline:"No thanks",yaml:"The exact YAML",addByHand:"You can add it yourself. This is what brAIn would have written:",openAutomation:"Open automation",expected:s=>`Expected to agree with you ${s} of the time.`,editsRule:"Edits your rule",change:"Change it",before:"Firings as it is",after:"Firings with the change",unknown:"Not known",diff:s=>`The change to ${s}`,added:"Added:",removed:"Removed:",changeByHand:"You can make the change yourself. The whole automation would read:",note:{label:"Why not? (optional)",example:"My partner works nights",help:"brAIn will not offer this again.",confirm:"Decline"},declined:s=>`Declined: ${s}`,onTrial:"On trial",trialOver:"Trial finished",trialProgress:"Trial progress",trialDay:(s,t)=>`Day ${s} of ${t}`,trialEnds:s=>`Ends ${s}`,trialEnded:s=>`Ended ${s}`,pending:s=>`${X(s,"firing")} too recent to grade.`,verdicts:{agreed:"Agreed",nothing:"Nothing happened",opposite:"You did the opposite"},readingDetail:"brAIn is looking for things you do by hand at about the same time each day.",empty:"No proposals right now",nearMisses:s=>`Nearly a habit (${s})`,waitingCount:s=>`${X(s,"proposal")} waiting for your answer`},U={press:"You, by hand",opposite:"You did the opposite",firing:"Would have fired",band:s=>`Within ${s} min`,matched:"Kept the habit",missed:"Missed",unreplayed:"Not replayed",kinds:{unseen:"Could not see",off_day:"Does not apply",upcoming:"Still to come"},summary:(s,t,e,r)=>`Your presses around ${s}, day by day. You kept the habit on ${t} of ${X(e,"day")}.`+(r?` brAIn could not see ${X(r,"other day")}.`:""),table:"Day by day",day:"Day",none:"None",oppositeAt:s=>`${s} (the opposite)`},lr={name:"brAIn proposals",description:"Automations that brAIn offers from your habits, with the evidence for each.",limit:"Most proposals to show",compact:"Leave out the day-by-day picture"}});function Ho(s,t){return s.connection.sendMessagePromise({type:"brain/one_offs/remove",one_off_id:t})}function Io(s,t){return s.connection.sendMessagePromise({type:"brain/one_offs/dismiss",one_off_id:t})}var Uo=u(()=>{"use strict"});var J,ps=u(()=>{"use strict";J={pill:"One-off",said:"You said",understood:"brAIn understood",replay:"Checked against your history",whyNot:"Why not",standings:{queued:"Queued",armed:"Armed",overdue:"Overdue",fired:"It fired",refused:"Not armed"},usually:{queued:"brAIn is working out what this means.",armed:"Waiting for its moment. It runs once, then turns itself off.",fired:"It has run, and stays in your automations until you remove it.",refused:null},asked:s=>`Asked ${s}`,armed:s=>`Armed ${s}`,fired:s=>`Fired ${s}`,remove:"Remove",show:"Show the automation",dismissed:s=>`Dismissed: ${s}`}});function cs(s){return a`<div class="said">
    <p class="secondary small">${J.said}</p>
    <h3 id="title" tabindex="-1">${s}</h3>
  </div>`}function ms(s){let t=s.filter(([,e])=>e);return t.length?a`<dl class="parts">
    ${t.map(([e,r])=>a`<div>
          <dt class="secondary small">${e}</dt>
          <dd>${r}</dd>
        </div>`)}
  </dl>`:p}var us,ci=u(()=>{"use strict";w();ps();us=f`
  .said {
    flex: 1;
    min-width: 0;
  }
  .said + .pill {
    align-self: start;
  }
  .parts {
    display: grid;
    gap: 8px;
  }
  .parts div {
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--quiet-fill);
  }
`});var Ml,Ht,Bo=u(()=>{"use strict";w();R();ne();O();Yr();L();St();Uo();ps();ci();Ml={queued:{icon:"mdi:timer-sand",tone:void 0},armed:{icon:"mdi:timer-play-outline",tone:"accent"},overdue:{icon:"mdi:timer-alert-outline",tone:"warning"},fired:{icon:"mdi:check",tone:"good"},refused:{icon:"mdi:timer-off-outline",tone:"bad"}},Ht=class extends te{render(){let{sentence:t,understood:e,status:r,overdue:i,reason:n,note:o}=this.oneOff,l=i?"overdue":r,{icon:d,tone:m}=Ml[l];return a`<article class="stack ${l}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${d}></ha-icon>
        ${cs(t)} ${P(J.standings[l],m)}
      </header>
      ${ms([[J.understood,e],[J.whyNot,n]])}
      <p role="status">${o??J.usually[r]}</p>
      ${this.action.renderFailure()}
      <div class="inline spread">
        <div class="inline">${this.renderAnswers()}</div>
        <span class="secondary small">${this.when}</span>
      </div>
    </article>`}get when(){let{at:t,armed_at:e,fired_at:r}=this.oneOff;return r?J.fired(this.formats.dateTime(r)):e?J.armed(this.formats.dateTime(e)):J.asked(this.formats.dateTime(t))}renderAnswers(){let{status:t,entity_id:e}=this.oneOff,r=t==="armed"||t==="fired",i=()=>B(this,"hass-more-info",{entityId:e});return a`${k({label:r?J.remove:t==="queued"?$.cancel:$.dismiss,look:"tonal",busy:this.action.running!==void 0,press:()=>this.action.run("answer",()=>r?this.removeIt():this.dismiss())})}
    ${r&&e?k({label:J.show,press:i}):p}`}async removeIt(){let{edit_id:t,summary:e}=await Ho(this.hass,this.oneOff.id);this.answered({text:e,undo:t?Gr(t):void 0})}async dismiss(){await Io(this.hass,this.oneOff.id),this.answered({text:J.dismissed(this.oneOff.sentence)})}};Ht.styles=[te.styles,us,f`
      .queued {
        --row-tone: var(--secondary-text-color);
      }
      .overdue {
        --row-tone: var(--warning-color);
      }
      .fired {
        --row-tone: var(--success-color);
      }
      .refused {
        --row-tone: var(--error-color);
      }
      p:empty {
        display: none;
      }
    `],c([y({attribute:!1})],Ht.prototype,"oneOff",2),Ht=c([h("brain-one-off")],Ht)});async function Lo(s){return(await s.connection.sendMessagePromise({type:"brain/scenes/rooms"})).rooms}function No(s,t){return s.connection.sendMessagePromise({type:"brain/scenes/design",area_id:t})}var Fo=u(()=>{"use strict"});var ie,hs=u(()=>{"use strict";L();ie={pill:"Scenes",accept:"Add the scenes",open:"Open scenes",table:"What each light does in each scene",light:"Light",off:"Off",on:"On",skipped:(s,t)=>`Skipped ${s}: ${t}`,picker:"Design scenes for a room",room:(s,t)=>`${s}, ${X(t,"light")}`,loading:"Looking at your rooms\u2026",noRooms:"There are no areas yet. Put your lights in areas first."}});var It,qo=u(()=>{"use strict";w();R();Z();O();F();H();Fo();hs();It=class extends E{constructor(){super(...arguments);this.action=new N(this)}render(){let{rooms:e,action:r}=this,i=r.running&&!e;return a`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${ie.picker}</summary>
      <div class="stack">
        ${i?a`<p class="secondary">${ie.loading}</p>`:p}
        ${e?.length===0?a`<p class="secondary">${ie.noRooms}</p>`:p}
        <div class="inline">${e?.map(n=>this.renderRoom(n))}</div>
        ${r.renderFailure()}
      </div>
    </details>`}renderRoom({area_id:e,name:r,lights:i}){return k({label:ie.room(r,i),look:i>1?"tonal":"plain",busy:this.action.running===`design ${e}`,disabled:this.action.running!==void 0,press:()=>this.action.run(`design ${e}`,()=>this.design(e))})}get details(){return this.renderRoot.querySelector("details")}load(){this.details?.open&&this.action.run("rooms",async()=>{let e=await Lo(this.hass);this.rooms=e.sort((r,i)=>i.lights-r.lights||r.name.localeCompare(i.name))})}async design(e){let{id:r}=await No(this.hass,e);this.details?.removeAttribute("open"),this.dispatchEvent(new CustomEvent("brain-designed",{detail:r}))}};It.styles=[T,f`
      :host {
        padding: 4px 12px;
      }
      details[open] {
        padding-bottom: 8px;
      }
      .button {
        max-width: 100%;
      }
    `],c([M()],It.prototype,"rooms",2),It=c([h("brain-room-picker")],It)});var ye,fs=u(()=>{"use strict";ye={pill:"Playbook",group:(s,t)=>`${s} (${t})`,rehearse:"Rehearse it",rehearsing:"Reading the house\u2026",harmless:"This is the house as it is now. Nothing was switched or sent.",message:"The message would read:",detectors:"Detectors",now:s=>`Now ${s}`}});var gs,zo=u(()=>{Te();_r();Bs();gs=$t(class extends De{constructor(s){if(super(s),s.type!==he.PROPERTY&&s.type!==he.ATTRIBUTE&&s.type!==he.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ln(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===ee||t===p)return t;let e=s.element,r=s.name;if(s.type===he.PROPERTY){if(t===e[r])return ee}else if(s.type===he.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(r))return ee}else if(s.type===he.ATTRIBUTE&&e.getAttribute(r)===t+"")return ee;return Rr(s),t}})});var mi=u(()=>{zo()});function jo(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/proposals/tick",proposal_id:t,entity_id:e,ticked:r})}function Wo(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/rehearse",proposal_id:t})}var ui=u(()=>{"use strict"});var ze,Go=u(()=>{"use strict";w();R();Z();O();F();H();ui();fs();ze=class extends E{constructor(){super(...arguments);this.proposalId="";this.revision="";this.action=new N(this)}updated(e){e.has("revision")&&this.load()}render(){let{rehearsal:e,action:r}=this;return a`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${ye.rehearse}</summary>
      <div class="stack" aria-live="polite">
        ${r.running&&!e?a`<p class="secondary">${ye.rehearsing}</p>`:p}
        ${r.renderFailure()} ${e?this.renderRehearsal(e):p}
      </div>
    </details>`}renderRehearsal({message:e,detectors:r,calls:i}){return a`<p class="secondary">${ye.harmless} ${ye.message}</p>
      <blockquote>${e}</blockquote>
      ${this.renderTable(ye.detectors,r)}
      ${i.map(({label:n,targets:o})=>this.renderTable(n,o))}`}renderTable(e,r){let i=r.map(({name:n,state:o,outcome:l,outcome_label:d})=>{let m=l==="unreachable"?"bad":l==="changes"?"accent":void 0;return a`<tr>
        <th scope="row">
          ${n} ${o?a`<div class="secondary small">${ye.now(o)}</div>`:p}
        </th>
        <td class="count">${P(d,m)}</td>
      </tr>`});return a`<table>
      <caption>
        ${e}
      </caption>
      <tbody>
        ${i}
      </tbody>
    </table>`}load(){if(!this.renderRoot.querySelector("details")?.open){this.rehearsal=void 0;return}this.action.run("rehearse",async()=>{this.rehearsal=await Wo(this.hass,this.proposalId)})}};ze.styles=[T,f`
      blockquote {
        margin: 0;
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      caption {
        font-weight: 500;
        text-align: start;
      }
    `],c([y()],ze.prototype,"proposalId",2),c([y()],ze.prototype,"revision",2),c([M()],ze.prototype,"rehearsal",2),ze=c([h("brain-rehearsal")],ze)});var Ol,mt,Yo=u(()=>{"use strict";w();R();mi();wt();Z();O();F();H();ui();fs();Go();Ol=4,mt=class extends E{constructor(){super(...arguments);this.proposalId="";this.action=new N(this);this.queue=Promise.resolve();this.pending=new Map;this.opened=new Map}render(){let{groups:e,always:r,never:i,caveat:n}=this.playbook;return a`<div class="stack">
      <div>
        ${oe(e,({role:o})=>o,o=>this.renderGroup(o))}
      </div>
      ${this.action.renderFailure()} ${fe(i,"mdi:shield-lock-outline")}
      <p class="secondary">${r} ${n}</p>
      <brain-rehearsal
        .hass=${this.hass}
        .proposalId=${this.proposalId}
        .revision=${e.map(({count:o})=>o).join()}
      ></brain-rehearsal>
    </div>`}renderGroup({role:e,label:r,count:i,targets:n}){this.opened.has(e)||this.opened.set(e,n.length<=Ol||n.some(l=>l.skipped));let o=oe(n,({entity_id:l})=>l,l=>this.renderTarget(l));return j(ye.group(r,i),a`<ul>
        ${o}
      </ul>`,this.opened.get(e))}renderTarget({entity_id:e,name:r,ticked:i,skipped:n}){return a`<li>
      <label>
        <input
          type="checkbox"
          .checked=${gs(this.pending.get(e)??i)}
          ?disabled=${n!==null}
          @change=${({target:o})=>this.tick(e,o.checked)}
        />
        <span class="inline">${r} ${n?P(n,"warning"):p}</span>
      </label>
    </li>`}tick(e,r){this.pending.set(e,r),this.queue=this.queue.then(async()=>{await this.action.run("tick",()=>jo(this.hass,this.proposalId,e,r)),this.pending.get(e)===r&&this.pending.delete(e),this.requestUpdate()})}};mt.styles=[T,f`
      summary {
        color: var(--primary-text-color);
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
        gap: 0 16px;
        padding-inline-start: 24px;
      }
      label {
        display: flex;
        align-items: center;
        gap: 12px;
        min-height: 36px;
        cursor: pointer;
      }
      label:has(:disabled) {
        color: var(--secondary-text-color);
        cursor: default;
      }
      label .inline {
        gap: 0 8px;
        min-width: 0;
      }
      .pill {
        flex: initial;
      }
      input {
        flex: none;
        width: 18px;
        height: 18px;
        margin: 0;
        accent-color: var(--accent);
      }
    `],c([y()],mt.prototype,"proposalId",2),c([y({attribute:!1})],mt.prototype,"playbook",2),mt=c([h("brain-playbook")],mt)});var Ko,Pl,Zo,Qo=u(()=>{Te();_r();Ko="important",Pl=" !"+Ko,Zo=$t(class extends De{constructor(s){if(super(s),s.type!==he.ATTRIBUTE||s.name!=="style"||s.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(s){return Object.keys(s).reduce((t,e)=>{let r=s[e];return r==null?t:t+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${r};`},"")}update(s,[t]){let{style:e}=s.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let r of this.ft)t[r]==null&&(this.ft.delete(r),r.includes("-")?e.removeProperty(r):e[r]=null);for(let r in t){let i=t[r];if(i!=null){this.ft.add(r);let n=typeof i=="string"&&i.endsWith(Pl);r.includes("-")||n?e.setProperty(r,n?i.slice(0,-11):i,n?Ko:""):e[r]=i}}return ee}})});var Vo=u(()=>{Qo()});var Dl,Xo,Ut,Jo=u(()=>{"use strict";w();R();Vo();F();H();hs();Dl=[255,244,224],Xo=.7,Ut=class extends E{render(){let{moods:t,lights:e,skipped:r}=this.design,i=e.map(({name:n,cells:o})=>a`<tr>
          <th scope="row">${n}</th>
          ${o.map(l=>this.renderCell(l))}
        </tr>`);return a`<table aria-label=${ie.table}>
        <thead>
          <tr>
            <th scope="col">${ie.light}</th>
            ${t.map(({label:n})=>a`<th scope="col" class="mood">${n}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${i}
        </tbody>
      </table>
      ${r.length?a`<ul class="secondary">
              ${r.map(({name:n,reason:o})=>a`<li>${ie.skipped(n,o)}</li>`)}
            </ul>`:p}`}renderCell({on:t,rgb:e,brightness_pct:r,label:i}){let n=Xo+(1-Xo)*(r??100)/100,o=(e??Dl).map(d=>Math.round(d*n)),l=r===null?ie.on:this.formats.percent(r/100);return a`<td class="mood" title=${i}>
      <span
        class="swatch ${t?"":"off"}"
        role="img"
        aria-label=${i}
        style=${Zo({background:t?`rgb(${o.join()})`:void 0})}
      ></span>
      <span class="secondary small" aria-hidden="true">${t?l:ie.off}</span>
    </td>`}};Ut.styles=[T,f`
      .mood {
        width: 17%;
        padding-inline: 2px;
        text-align: center;
        white-space: nowrap;
      }
      th.mood {
        font-size: var(--ha-font-size-s, 12px);
      }
      .swatch {
        display: block;
        width: 32px;
        height: 32px;
        margin: auto;
        border: 1px solid var(--divider-color);
        border-radius: 50%;
        forced-color-adjust: none;
      }
      .swatch.off {
        border: 2px dashed var(--secondary-text-color);
      }
      ul {
        margin-top: 8px;
      }
    `],c([y({attribute:!1})],Ut.prototype,"design",2),Ut=c([h("brain-swatches")],Ut)});var Ae,ea=u(()=>{"use strict";w();R();O();L();H();Ae=class extends K{constructor(){super(...arguments);this.text="";this.label="";this.outcome=""}render(){return a`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        ${k({label:$.copy,press:()=>this.copy()})}
      </div>
    `}async copy(){try{await navigator.clipboard.writeText(this.text),this.outcome=$.copied}catch{this.outcome=this.copySelection()?$.copied:$.copyByHand}}copySelection(){let e=i=>{i.clipboardData?.setData("text/plain",this.text),i.preventDefault()};getSelection()?.selectAllChildren(this.block),document.addEventListener("copy",e);let r=document.execCommand("copy");return document.removeEventListener("copy",e),r&&getSelection()?.removeAllRanges(),r}};Ae.styles=[T,f`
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
    `],c([y()],Ae.prototype,"text",2),c([y()],Ae.prototype,"label",2),c([M()],Ae.prototype,"outcome",2),c([vr("pre")],Ae.prototype,"block",2),Ae=c([h("brain-code")],Ae)});function Hl(s){let t=a`<code>${s.startsWith("@@")?"\u2026":s.slice(1)}</code>`;switch(s[0]){case"+":return a`<ins><span class="unseen-text">${S.added}</span>${t}</ins>`;case"-":return a`<del><span class="unseen-text">${S.removed}</span>${t}</del>`;default:return a`<div class="secondary">${t}</div>`}}var ut,ta=u(()=>{"use strict";w();R();H();Se();ut=class extends K{constructor(){super(...arguments);this.text="";this.label=""}render(){return a`<p id="label" class="secondary small">${this.label}</p>
      <div class="scroll" dir="ltr" tabindex="0" role="group" aria-labelledby="label">
        <div class="lines">
          ${this.text.replace(/^@@.*\r?\n/,"").trimEnd().split(/\r?\n/).map(Hl)}
        </div>
      </div>`}};ut.styles=[T,f`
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
    `],c([y()],ut.prototype,"text",2),c([y()],ut.prototype,"label",2),ut=c([h("brain-diff")],ut)});var ra,sa=u(()=>{"use strict";w();ra=f`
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
`});function hi(s){return s.kind!=="counted"?U.kinds[s.kind]:s.matched?U.matched:U.missed}function fi(s,t){return s.presses.map(({at:r,opposite:i})=>i?U.oppositeAt(t.time(r)):t.time(r)).join(", ")||(s.kind==="unseen"?U.kinds.unseen:U.none)}function gi(s,t){return s.firings.map(({at:r,verdict:i})=>i?`${t.time(r)} (${S.verdicts[i]})`:t.time(r)).join(", ")||(s.replayed?U.none:U.unreplayed)}function ia(s,t){return a`<table class="small" aria-label=${U.table}>
    <thead>
      <tr>
        <th scope="col">${U.day}</th>
        <th scope="col">${U.press}</th>
        <th scope="col">${U.firing}</th>
      </tr>
    </thead>
    <tbody>
      ${[...s.days].reverse().map(e=>a`<tr>
            <th scope="row">
              ${t.day(e.date,"short")}
              <div class="secondary">${hi(e)}</div>
            </th>
            <td>${fi(e,t)}</td>
            <td>${gi(e,t)}</td>
          </tr>`)}
    </tbody>
  </table>`}var bi=u(()=>{"use strict";w();Se()});function na(s){return s.kind==="counted"&&!s.replayed}function Il(s){return s.matched?"matched":"missed"}var Bt,oa=u(()=>{"use strict";w();R();F();H();Se();sa();bi();Bt=class extends E{render(){let{anchor:t,reach:e,tolerance:r,days:i}=this.strip,{formats:n}=this,o=i.filter(m=>m.kind==="counted"),l=U.summary(n.clock(t),o.filter(m=>m.matched).length,o.length,i.filter(m=>m.kind==="unseen").length),d=new Set([i[0],i.at(-1)]);return a`
      <div class="chart small secondary" dir="ltr" role="img" aria-label=${l}>
        <div class="times">
          ${[-e,0,e].map(m=>a`<span>${n.clock(t,m)}</span>`)}
        </div>
        <div class="plot">
          <div class="band" style="height: ${r/e*100}%"></div>
          ${i.map(m=>this.renderDay(m))}
        </div>
        <div class="dates">
          ${[...d].map(m=>m&&a`<span>${n.day(m.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `}renderDay(t){let{formats:e}=this,r=[`${e.day(t.date,"short")}: ${hi(t)}`,`${U.press}: ${fi(t,e)}`,`${U.firing}: ${gi(t,e)}`].join(`
`);return a`<div class="day ${t.kind}" title=${r}>
      ${na(t)?this.renderMark("unreplayed",0):p}
      ${t.firings.map(({offset:i})=>this.renderMark("firing",i))}
      ${t.presses.map(({offset:i,opposite:n})=>this.renderMark(n?"opposite":"press",i))}
      ${t.kind==="counted"?a`<i class="tally ${Il(t)}"></i>`:p}
    </div>`}renderMark(t,e){let r=Math.min(Math.max(e/this.strip.reach,-1),1)*50+50;return a`<i class="mark ${t}" style="top: ${r}%"></i>`}renderLegend(){let{days:t,tolerance:e}=this.strip,r=t.flatMap(o=>o.presses),i=t.filter(o=>o.kind==="counted"),n=[["press",U.press,r.some(o=>!o.opposite)],["opposite",U.opposite,r.some(o=>o.opposite)],["firing",U.firing,t.some(o=>o.firings.length>0)],["unreplayed",U.unreplayed,t.some(na)],["band",U.band(e),!0],["matched",U.matched,i.some(o=>o.matched)],["missed",U.missed,i.some(o=>!o.matched)],...Object.entries(U.kinds).map(([o,l])=>[o,l,t.some(d=>d.kind===o)])];return a`<ul class="legend small secondary" aria-hidden="true">
      ${n.map(([o,l,d])=>d?a`<li><i class="key ${o}"></i>${l}</li>`:p)}
    </ul>`}};Bt.styles=[T,ra],c([y({attribute:!1})],Bt.prototype,"strip",2),Bt=c([h("brain-strip")],Bt)});var aa,Ul,Lt,la=u(()=>{"use strict";w();R();O();F();H();Se();aa=864e5,Ul=[["agreed","mdi:check-circle"],["nothing","mdi:minus-circle-outline"],["opposite","mdi:close-circle"]],Lt=class extends E{render(){let{started:t,ends:e,finished:r,pending:i,reason:n,summary:o,agreed:l}=this.trial,d=Date.parse(e)-Date.parse(t),m=Math.max(Date.now()-Date.parse(t),0),b=Math.round(d/aa),v=Math.min(Math.floor(m/aa)+1,b),A=this.formats.dateTime(e);return a`<div class="stack">
      <div class="inline spread">
        <strong>${r?S.trialOver:S.trialDay(v,b)}</strong>
        <span class="secondary small">
          ${r?S.trialEnded(A):S.trialEnds(A)}
        </span>
      </div>
      ${kr(S.trialProgress,r?1:m/d)}
      <p>${o} ${n&&!o.includes(n)?n:p}</p>
      ${l===null?p:this.renderVerdicts()}
      ${i?a`<p class="secondary small">${S.pending(i)}</p>`:p}
    </div>`}renderVerdicts(){return a`<ul class="inline">
      ${Ul.map(([t,e])=>a`<li>
            <ha-icon class=${t} .icon=${e}></ha-icon>
            ${S.verdicts[t]} <strong>${this.trial[t]}</strong>
          </li>`)}
    </ul>`}};Lt.styles=[T,f`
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
    `],c([y({attribute:!1})],Lt.prototype,"trial",2),Lt=c([h("brain-trial")],Lt)});var je,da=u(()=>{"use strict";w();R();ps();ci();fs();Yo();hs();Jo();Z();ea();O();Yr();Ir();St();lt();ta();Se();oa();bi();la();je=class extends te{constructor(){super(...arguments);this.compact=!1;this.declining=!1}render(){let{hass:e,proposal:r}=this,{icon:i,title:n,evidence:o,trial:l,edits:d,diff:m,playbook:b,design:v,one_off:A}=r,C=this.compact?null:r.strip,{failure:I}=this.action,V=I?.of==="accept"&&I.code==="refused",$e=a`<brain-code .text=${r.yaml} .label=${S.yaml}></brain-code>`;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon .icon=${i}></ha-icon>
        ${this.renderTitle()}
      </header>
      ${A?this.renderUnderstanding(A.understood):a`<p>${o}</p>`}
      ${C?a`<brain-strip .hass=${e} .strip=${C}></brain-strip>`:p}
      ${b?a`<brain-playbook .hass=${e} .proposalId=${r.id} .playbook=${b}></brain-playbook>`:p}
      ${v?a`<brain-swatches .hass=${e} .design=${v}></brain-swatches>`:p}
      ${A?p:this.renderComparison()??this.renderReplay()}
      ${m?a`<brain-diff .text=${m} .label=${S.diff(d?.name??n)}></brain-diff>`:p}
      ${l?a`<brain-trial .hass=${e} .trial=${l}></brain-trial>`:p}
      <div class="details">
        ${C?j(U.table,ia(C,this.formats)):p}
        ${V||m?p:j(S.yaml,$e)}
      </div>
      ${this.action.renderFailure()}
      ${V?a`<p>${d?S.changeByHand:S.addByHand}</p>
              ${$e}`:p}
      ${this.declining?this.renderDecline():this.renderAnswers()}
    </article>`}renderTitle(){let{title:e,trial:r,edits:i,playbook:n,design:o,one_off:l}=this.proposal;return l?a`${cs(l.sentence)} ${P(J.pill,"accent")}`:a`<div class="inline">
      <h3 id="title" tabindex="-1">${e}</h3>
      ${n?P(ye.pill,"bad"):p}
      ${o?P(ie.pill,"accent"):p}
      ${i?P(S.editsRule,"warning"):p}
      ${r?P(r.finished?S.trialOver:S.onTrial,"accent"):p}
    </div>`}renderUnderstanding(e){let{replay:r}=this.proposal;return ms([[J.understood,e],[J.replay,r&&[r.summary,...r.notes].join(" ")]])}renderComparison(){let{comparison:e,replay:r}=this.proposal;if(!e)return;let i=n=>n===null?S.unknown:this.formats.number(n);return a`${Pe([[S.before,i(e.before)],[S.after,i(e.after)]])}
      <p class="secondary">${[e.summary,...r?.notes??[]].join(" ")}</p>`}renderReplay(){let{replay:e,expected_agreement:r}=this.proposal,i=e?[e.summary,...e.notes]:[];return r!==null&&i.push(S.expected(this.formats.percent(r))),i.length?a`<p class="secondary">${i.join(" ")}</p>`:p}renderAnswers(){let{running:e}=this.action,r=e!==void 0,{status:i,edits:n,design:o,one_off:l,trial_refusal:d}=this.proposal,m=i==="trialling",b=m?S.keep:S.enable,v=m||!!(d??l);return a`${d&&!m?fe(d):p}
      <div class="inline">
        ${v?p:k({label:S.try,look:"filled",busy:e==="trial",disabled:r,press:()=>this.action.run("trial",()=>Ln(this.hass,this.proposal.id))})}
        ${k({label:n?S.change:o?ie.accept:b,look:v?"filled":"tonal",busy:e==="accept",disabled:r,press:()=>this.action.run("accept",()=>this.accept())})}
        ${k({id:"decline",label:S.decline,busy:e==="decline",disabled:r,press:()=>l?this.action.run("decline",()=>this.decline("")):this.declining=!0})}
      </div>`}renderDecline(){return a`<brain-note-form
      .wording=${S.note}
      .busy=${this.action.running==="decline"}
      @brain-confirm=${({detail:e})=>this.action.run("decline",()=>this.decline(e))}
      @brain-cancel=${this.cancelDecline}
    ></brain-note-form>`}async accept(){let{id:e,config:r}=this.proposal,{edit_id:i,summary:n}=await Nn(this.hass,e),o=Array.isArray(r)?{label:ie.open,href:"/config/scene/dashboard"}:{label:S.openAutomation,href:`/config/automation/edit/${encodeURIComponent(r.id??"")}`};this.answered({text:n,undo:Gr(i),link:o})}async decline(e){await Fn(this.hass,this.proposal.id,e),this.answered({text:S.declined(this.proposal.title)})}cancelDecline(){this.declining=!1,this.focusOn("#decline")}};je.styles=[te.styles,us,f`
      header > div.inline {
        flex: 1;
        gap: 4px 8px;
      }
      h3 {
        margin-inline-end: auto;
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
    `],c([y({attribute:!1})],je.prototype,"proposal",2),c([y({type:Boolean})],je.prototype,"compact",2),c([M()],je.prototype,"declining",2),je=c([h("brain-proposal")],je)});var Nt,yi=u(()=>{"use strict";w();R();wt();li();ne();Bo();qo();Ks();O();L();Re();lt();Se();Xr();da();Nt=class extends be{constructor(){super("brain-one-off, brain-proposal");this.compact=!1;this.name=S.name;this.topic=tr}renderBoard({proposals:e,one_offs:r,status:i}){let n=e.filter(({one_off:b})=>b),o=e.filter(({one_off:b})=>!b),l=o.slice(0,this.limit),d=i.phase==="ready",m=i.explanation.map(b=>a`<p class="secondary">${b}</p>`);return a`
      <p class="unseen-text" role="status">${d?S.waitingCount(e.length):""}</p>
      ${this.embedded||i.phase==="unloaded"?p:this.frame(this.renderRequests(d))}
      ${this.renderRows(n)}
      ${oe(r,({id:b})=>b,b=>this.frame(this.renderOneOff(b)))}
      ${this.renderRows(l)}
      ${l.length||n.length?p:this.frame(this.renderStatus(i))}
      ${this.renderFooter(i,l.length,o.length,l.length?m:p)}
    `}answered(e){super.answered(e),e.detail.undo&&B(this,"brain-toast")}renderRequests(e){return a`<brain-ask-bar
        .hass=${this.hass}
        tab=${tr}
        @brain-designed=${this.showDesign}
      ></brain-ask-bar>
      ${e?this.renderPicker():p}`}renderPicker(){return a`<brain-room-picker
      .hass=${this.hass}
      @brain-designed=${this.showDesign}
    ></brain-room-picker>`}async showDesign({detail:e}){await new Promise(requestAnimationFrame);let i=[...this.renderRoot.querySelectorAll("brain-proposal")].find(({proposal:n})=>n.id===e);i?.focus({preventScroll:!0}),i?.scrollIntoView({block:"center"})}renderOneOff(e){return a`<brain-one-off
      .hass=${this.hass}
      .oneOff=${e}
      @brain-answered=${this.answered}
    ></brain-one-off>`}renderRows(e){return oe(e,({id:r})=>r,r=>this.frame(this.renderRow(r)))}renderRow(e){return a`<brain-proposal
      .hass=${this.hass}
      .proposal=${e}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`}renderStatus(e){let r=e.explanation.map(n=>a`<p>${n}</p>`),i=e.near_misses;switch(e.phase){case"starting":return q($.starting,r);case"unloaded":return Et();case"reading":return q($.reading,a`<p>${S.readingDetail}</p>
            ${e.progress===null?p:kr($.reading,e.progress)}`);case"ready":return a`${q(S.empty,r,"mdi:lightbulb-on-outline")}
        ${i.length?a`<div class="misses">
                ${j(S.nearMisses(i.length),Ot(i))}
              </div>`:p}`}}};Nt.styles=[be.styles,f`
      brain-room-picker {
        border-top: 1px solid var(--divider-color);
      }
      .misses {
        padding: 0 16px 16px;
      }
    `],c([y({type:Boolean})],Nt.prototype,"compact",2),Nt=c([h("brain-proposal-list")],Nt)});var x,We=u(()=>{"use strict";L();x={name:"Replay",intro:"See when an automation would have fired, going by your history. Nothing is run.",source:"What to replay",own:"One of yours",paste:"Paste YAML",search:"Search your automations",automations:"Your automations",off:"Off",noAutomations:"You have no automations yet. Paste one to try it out.",noMatch:"No automation has that name.",more:s=>`${s} more. Type to narrow the list.`,yaml:"The YAML of one automation",example:`triggers:
  - trigger: sun
    event: sunset`,run:"Replay it",period:"How far back",days:s=>X(s,"day"),running:"Replaying your history",refused:"brAIn cannot replay this automation",pasted:"Pasted automation",open:"Open automation",window:(s,t)=>`Replayed from ${s} to ${t}.`,late:"The history does not reach further back.",atMost:s=>`At most ${s}`,cut:(s,t,e)=>`Only the newest ${t} of ${e} ${s} are drawn and listed. The counts are whole.`,firings:"firings",stops:"stopped triggers",fired:"Would have fired",stopped:"Stopped",byConditions:"Stopped by a condition",byMode:"Dropped by the mode",byCondition:s=>`Stopped by condition ${s}`,show:"Show on the timeline",unseen:"Could not see",undrawn:"Not all drawn",weekend:"Weekend",picture:"Days across, time of day down. The tables below give the same.",trigger:"Trigger",condition:"Condition",firedColumn:"Fired",byDay:"Day by day",day:"Day",partly:"partly seen",eachTime:"Each time"}});function ht(s,t){return s.states[t]?.attributes.friendly_name??t}var vi,Ge,pa=u(()=>{"use strict";w();R();mi();ne();O();F();Ee();H();We();vi=50;Ge=class extends E{constructor(){super(...arguments);this.active=0}get all(){let{hass:e}=this,{compare:r}=new Intl.Collator(e.locale.language,{numeric:!0});return Object.keys(e.states).filter(i=>i.startsWith("automation.")).sort((i,n)=>r(ht(e,i),ht(e,n)))}get isOpen(){return this.query!==void 0||!this.value}render(){let{all:e,isOpen:r}=this;if(!e.length)return a`<p class="secondary">${x.noAutomations}</p>`;let i=(this.query??"").toLowerCase().split(/\s+/),n=e.filter(d=>{let m=`${ht(this.hass,d)} ${d}`.toLowerCase();return i.every(b=>m.includes(b))}),o=r?n.slice(0,vi):[],l=n.length>vi?x.more(n.length-vi):"";return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          role="combobox"
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls="options"
          aria-expanded=${o.length>0}
          aria-activedescendant=${o.length?`option-${this.active}`:p}
          aria-label=${x.search}
          placeholder=${x.search}
          .value=${gs(this.query??(this.value?ht(this.hass,this.value):""))}
          @focus=${d=>d.target.select()}
          @click=${()=>this.find(this.query??"")}
          @input=${d=>this.find(ce(d))}
          @keydown=${d=>this.onKey(d,o)}
          @blur=${()=>this.value&&this.find(void 0)}
        />
      </div>
      <ul
        id="options"
        role="listbox"
        tabindex="-1"
        aria-label=${x.automations}
        ?hidden=${!o.length}
        @mousedown=${d=>d.preventDefault()}
      >
        ${o.map((d,m)=>this.renderOption(d,m))}
      </ul>
      <p class="secondary small" role="status">
        ${r?n.length?l:x.noMatch:""}
      </p>`}renderOption(e,r){return a`<li
      id="option-${r}"
      role="option"
      aria-selected=${r===this.active}
      @click=${()=>this.pick(e)}
    >
      <span>${ht(this.hass,e)}</span>
      ${this.hass.states[e]?.state==="off"?P(x.off):p}
    </li>`}onKey(e,r){if(e.isComposing)return;let i={ArrowDown:1,ArrowUp:-1}[e.key],n=r[this.active];if(i){if(e.preventDefault(),!this.isOpen)return this.find("");this.active=(this.active+i+r.length)%(r.length||1),this.renderRoot.querySelector(`#option-${this.active}`)?.scrollIntoView({block:"nearest"})}else e.key==="Enter"&&n?this.pick(n):e.key==="Escape"&&this.find(void 0)}find(e){this.query=e,this.active=0}pick(e){this.find(void 0),B(this,"brain-pick",e)}};Ge.styles=[T,re,f`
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
    `],c([y()],Ge.prototype,"value",2),c([M()],Ge.prototype,"query",2),c([M()],Ge.prototype,"active",2),Ge=c([h("brain-automation-picker")],Ge)});function ca(s){let t=new Map(s.triggers.map(({index:n,label:o})=>[n,o])),e=new Map(s.conditions.map(({index:n,label:o})=>[n,o])),r=n=>typeof n!="number"?n==="fired"?x.fired:x.byMode:`${x.byCondition(n+1)}: ${e.get(n)}`,i=(n,o,l)=>({at:n,outcome:l,trigger:t.get(o??-1)??"",verdict:r(l)});return[...s.firings.map((n,o)=>i(n,s.fired_by[o],"fired")),...s.stopped.map(({at:n,trigger:o,condition:l})=>i(n,o,l??"dropped"))].sort((n,o)=>Date.parse(o.at)-Date.parse(n.at))}function ys(s){return[{kind:x.firings,times:s.firings,total:s.count??0},{kind:x.stops,times:s.stopped.map(({at:e})=>e),total:s.stopped_count??0}].filter(({times:e,total:r})=>e.length<r).map(({kind:e,times:r,total:i})=>({kind:e,total:i,shown:r.length,since:r[0]??s.end}))}function xi(s,t){let e=Date.parse(s.end)-t*Oe;return Date.parse(s.start)-e>6e4?e:void 0}function ma(s,t,e){let r=xi(s,t),i=r??s.start,o=[...r?[{start:r,end:s.start}]:[],...s.gaps].map(l=>bs(l.start,l.end,e));return[...bs(i,s.end,e)].map(([l,d])=>({date:l,asked:d,unseen:o.map(m=>m.get(l)).filter(m=>m!==void 0)}))}function bs(s,t,e){let[r,i]=[e.place(s),e.place(t)],n=new Map;for(let o=r.date;o<=i.date;o=Zt(o,1)){let l=o===r.date?r.minute:0;n.set(o,[l,Math.max(l,o===i.date?i.minute:$i)])}return n}function ua({asked:[s,t],unseen:e}){return e.length>0&&e.reduce((r,[i,n])=>r+n-i,0)>=t-s}var $i,vs=u(()=>{"use strict";vt();We();$i=1440});function ha({triggers:s},t){return wi([x.trigger,x.firedColumn,x.stopped],s.map(({index:e,label:r,fired:i,stopped:n})=>[`${e+1}. ${r}`,[i,n]]),t)}function fa({conditions:s},t){return wi([x.condition,x.stopped],s.map(({index:e,label:r,stopped:i})=>[`${e+1}. ${r}`,[i]]),t)}function ga({days:s},t,e){let r=t.map(i=>{let n=e.day(i.date,"short"),{fired:o=0,stopped:l=0}=s.find(({date:d})=>d===i.date)??{};return ua(i)&&!o&&!l?[n]:[i.unseen.length?`${n} (${x.partly})`:n,[o,l]]});return wi([x.day,x.firedColumn,x.stopped],r.reverse(),e)}function wi([s,...t],e,r){return e.length?a`<table aria-label=${s??p}>
    <thead>
      <tr>
        <th scope="col">${s}</th>
        ${t.map(i=>a`<th scope="col" class="count">${i}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${e.map(([i,n])=>a`<tr>
            <th scope="row">${i}</th>
            ${n?.map(o=>a`<td class="count">${r.number(o)}</td>`)??a`<td class="count secondary" colspan=${t.length}>${x.unseen}</td>`}
          </tr>`)}
    </tbody>
  </table>`:p}var ba=u(()=>{"use strict";w();We();vs()});function ya({outcome:s}){return typeof s=="number"?"stopped":s}function va(s){return new Date(s).getUTCDay()%6===0}function Ti(s){return`${s/$i*100}%`}function ki(s,t){if(!t)return p;let[e,r]=t;return a`<i
    class="shade ${s}"
    style="top: ${Ti(e)}; height: ${Ti(r-e)}"
  ></i>`}var Bl,Ll,Ye,$a=u(()=>{"use strict";w();R();F();H();We();vs();Bl=[0,6,12,18,24],Ll=4,Ye=class extends E{constructor(){super(...arguments);this.columns=[];this.marks=[]}render(){let{columns:e,formats:r,replay:i}=this,n=new Map(e.map(({date:m})=>[m,[]]));for(let m of this.marks){let{date:b,minute:v}=r.place(m.at);n.get(b)?.push(this.renderMark(m,v))}let[o]=ys(i).sort((m,b)=>Date.parse(b.since)-Date.parse(m.since)),l=o&&bs(i.start,o.since,r),d=Math.ceil(e.length/Ll);return a`
      <div
        class="chart small secondary"
        dir="ltr"
        role="img"
        aria-label="${i.summary} ${x.picture}"
      >
        <div class="times">
          ${Bl.map(m=>a`<span>${r.clock("00:00",m*60)}</span>`)}
        </div>
        <div class="plot">
          ${e.map(({date:m,asked:b,unseen:v},A)=>a`<div class="day" title=${r.day(m,"short")}>
                ${ki(va(m)?"asked weekend":"asked",b)}
                ${ki("undrawn",l?.get(m))}
                ${v.map(C=>ki("unseen",C))} ${n.get(m)}
                ${A%d===Math.floor((d-1)/2)?a`<span class="date">${r.day(m)}</span>`:p}
              </div>`)}
        </div>
      </div>
      ${this.renderLegend(l!==void 0)}
    `}renderMark(e,r){return a`<i
      class="mark ${ya(e)}"
      style="top: ${Ti(r)}"
      title="${this.formats.dateTime(e.at)}&#10;${e.trigger}&#10;${e.verdict}"
    ></i>`}renderLegend(e){let r=new Set(this.marks.map(ya));this.columns.some(({unseen:n})=>n.length)&&r.add("unseen"),this.columns.some(({date:n})=>va(n))&&r.add("weekend"),e&&r.add("undrawn");let i=Object.entries({fired:x.fired,stopped:x.byConditions,dropped:x.byMode,unseen:x.unseen,undrawn:x.undrawn,weekend:x.weekend});return a`<ul class="inline small secondary" aria-hidden="true">
      ${i.map(([n,o])=>r.has(n)?a`<li><i class="key ${n}"></i>${o}</li>`:p)}
    </ul>`}};Ye.styles=[T,f`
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
    `],c([y({attribute:!1})],Ye.prototype,"replay",2),c([y({attribute:!1})],Ye.prototype,"columns",2),c([y({attribute:!1})],Ye.prototype,"marks",2),Ye=c([h("brain-timeline")],Ye)});var xa,Ce,wa=u(()=>{"use strict";w();R();Z();O();F();Ee();ai();L();Nr();H();We();vs();ba();$a();xa=20,Ce=class extends E{constructor(){super(...arguments);this.offset=0}willUpdate(e){e.has("replay")&&this.narrow(void 0)}render(){let{replay:e,formats:r,only:i}=this,n=ma(e,this.days,r),o=ca(e).filter(({outcome:d})=>i===void 0||d===i),l=[x.window(r.dateTime(e.start),r.dateTime(e.end))];return xi(e,this.days)&&l.push(x.late),a`<div class="stack">
      <div>
        <p>${e.summary}</p>
        <p class="secondary small">${l.join(" ")}</p>
      </div>
      ${this.renderFigures()} ${e.notes.map(d=>a`<p class="secondary">${d}</p>`)}
      ${this.renderChips()}
      <brain-timeline
        .hass=${this.hass}
        .replay=${e}
        .columns=${n}
        .marks=${o}
      ></brain-timeline>
      ${ys(e).map(({kind:d,shown:m,total:b})=>fe(x.cut(d,r.number(m),r.number(b))))}
      ${ha(e,r)} ${fa(e,r)}
      <div>
        ${o.length?j(x.eachTime,this.renderMarks(o)):p}
        ${j(x.byDay,ga(e,n,r))}
        ${Zr(e.gaps,r)}
      </div>
    </div>`}renderFigures(){let{replay:e,formats:r}=this,i=r.number(e.count??0),n=e.conditions.reduce((l,{stopped:d})=>l+d,0),o=[[x.fired,e.upper_bound?x.atMost(i):i]];return e.conditions.length&&o.push([x.byConditions,r.number(n)]),e.dropped_count&&o.push([x.byMode,r.number(e.dropped_count)]),Pe(o)}renderChips(){let{count:e,conditions:r,dropped_count:i}=this.replay,o=[["fired",x.firedColumn,e],...r.map(({index:l,stopped:d})=>[l,x.byCondition(l+1),d]),["dropped",x.byMode,i]].filter(([,,l])=>l).map(([l,d])=>({value:l,label:d}));return o.length<2?p:(o.unshift({value:void 0,label:$.all}),ot(x.show,o,this.only,l=>this.narrow(l)))}renderMarks(e){let{formats:r,offset:i}=this,n=o=>this.offset=o;return a`<ul aria-label=${x.eachTime}>
        ${e.slice(i,i+xa).map(({at:o,trigger:l,verdict:d})=>a`<li>
              <p>${d}</p>
              <p class="secondary small">
                ${r.day(r.place(o).date,"short")}, ${r.time(o,"2-digit")} ·
                ${l}
              </p>
            </li>`)}
      </ul>
      ${Ct({offset:i,size:xa,total:e.length,turn:n},r)}`}narrow(e){this.only=e,this.offset=0}};Ce.styles=[T,re,f`
      li {
        padding: 6px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .count {
        width: 72px;
      }
    `],c([y({attribute:!1})],Ce.prototype,"replay",2),c([y({attribute:!1})],Ce.prototype,"days",2),c([M()],Ce.prototype,"only",2),c([M()],Ce.prototype,"offset",2),Ce=c([h("brain-replay-result")],Ce)});var ka,Nl,Ta,$s,Me,_a=u(()=>{"use strict";w();R();Z();O();F();Ee();Re();ae();H();We();pa();wa();ka="/brain/replay",Nl=[1,7,14,30],Ta=["location-changed","popstate"],$s="",Me=class extends E{constructor(){super(...arguments);this.pasting=!1;this.days=14;this.replay=new W(this,async(e,r)=>{let{request:i}=this;i&&r(await e.sendMessagePromise({type:"brain/replay",...i}))});this.followAddress=()=>{let e=new URLSearchParams(location.search).get("entity_id")||void 0;location.pathname.startsWith(ka)&&e!==this.entityId&&this.ask({entityId:e,pasting:!1})}}get request(){let{days:e,entityId:r,yaml:i}=this;return this.pasting?i===void 0?void 0:{yaml:i,days:e}:r?{entity_id:r,days:e}:void 0}connectedCallback(){super.connectedCallback();for(let e of Ta)window.addEventListener(e,this.followAddress);this.followAddress()}disconnectedCallback(){super.disconnectedCallback();for(let e of Ta)window.removeEventListener(e,this.followAddress)}render(){let e=[{value:!1,label:x.own},{value:!0,label:x.paste}],r=Nl.map(i=>({value:i,label:x.days(i)}));return a`<div class="stack">
      <ha-card>
        <div class="body stack">
          <p class="secondary">${x.intro}</p>
          ${ot(x.source,e,this.pasting,i=>this.ask({pasting:i}))}
          ${this.pasting?this.renderPaste():this.renderPicker()}
          <div class="inline spread">
            ${ot(x.period,r,this.days,i=>this.ask({days:i}))}
            ${this.pasting?k({label:x.run,look:"filled",busy:this.isRunning,press:()=>this.ask({yaml:$s})}):p}
          </div>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">
        ${this.isRunning?x.running:this.replay.data?.summary}
      </p>
      ${this.request?a`<ha-card>${this.renderAnswer()}</ha-card>`:p}
    </div>`}get isRunning(){return this.request!==void 0&&this.replay.state.is==="loading"}renderPicker(){return a`<brain-automation-picker
      .hass=${this.hass}
      value=${this.entityId??p}
      @brain-pick=${({detail:e})=>{history.replaceState(history.state,"",`${ka}?entity_id=${e}`),this.ask({entityId:e})}}
    ></brain-automation-picker>`}renderPaste(){return a`<textarea
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-label=${x.yaml}
      placeholder=${x.example}
      .value=${$s}
      @input=${e=>$s=ce(e)}
      @keydown=${({key:e,ctrlKey:r,metaKey:i})=>{e==="Enter"&&(r||i)&&this.ask({yaml:$s})}}
    ></textarea>`}renderAnswer(){let{state:e}=this.replay;if(e.is==="loading")return q(x.running);if(e.is==="failed"&&["refused","not_found"].includes(e.code))return a`<div class="body">${tt(e.message)}</div>`;if(e.is!=="loaded")return ue(e,()=>this.ask({}));let{hass:r,days:i}=this,{data:n}=e;if(!n.replayable)return q(x.refused,a`<p>${n.reason}</p>`,"mdi:help-circle-outline");let o=this.pasting?void 0:this.entityId,l=o&&r.states[o]?.attributes.id;return a`<section class="body" aria-labelledby="title">
      <header class="inline spread">
        <h3 id="title">${o?ht(r,o):x.pasted}</h3>
        ${l?a`<a href="/config/automation/edit/${encodeURIComponent(l)}">${x.open}</a>`:p}
      </header>
      <brain-replay-result .hass=${r} .replay=${n} .days=${i}></brain-replay-result>
    </section>`}ask(e){Object.assign(this,e),this.replay.restart()}};Me.styles=[T,re,f`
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
    `],c([M()],Me.prototype,"pasting",2),c([M()],Me.prototype,"entityId",2),c([M()],Me.prototype,"yaml",2),c([M()],Me.prototype,"days",2),Me=c([h("brain-replay-view")],Me)});var xs,Ra=u(()=>{"use strict";w();Lr();Gn();se();$o();Be();ri();os();Ro();as();Do();Se();yi();We();_a();xs=[{path:"proposals",label:S.name,count:({proposals:s})=>s.data?.proposals.filter(({one_off:t})=>!t).length,render:(s,{proposals:t})=>a`<brain-proposal-list
        .hass=${s}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-proposal-list>`},{path:"findings",label:_.name,count:({findings:{data:s}})=>s&&s.findings.length+s.guesses.length,render:(s,{findings:t})=>a`<brain-finding-list
        .hass=${s}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-finding-list>`},{path:"insights",label:G.name,render:s=>a`<brain-insights-view .hass=${s}></brain-insights-view>`},{path:"replay",label:x.name,render:s=>a`<brain-replay-view .hass=${s}></brain-replay-view>`},{path:"activity",label:z.name,render:s=>a`<brain-activity-view .hass=${s}></brain-activity-view>`},{path:"memory",label:Q.name,render:s=>a`<brain-memory-view .hass=${s}></brain-memory-view>`},{path:"diagnostics",label:g.name,render:s=>a`<brain-diagnostics-view .hass=${s}></brain-diagnostics-view>`}]});var ft,Ea=u(()=>{"use strict";w();R();st();ne();lt();O();F();Us();ae();H();zs();si();qn();Ra();ft=class extends E{constructor(){super(...arguments);this.narrow=!1;this.boards={proposals:new W(this,Ne),findings:new W(this,Rt)}}get tab(){let e=this.route?.path.split("/")[1];return xs.find(r=>r.path===e)??xs[0]}render(){let{hass:e,tab:r,boards:i}=this,n=xs.map(({path:l,label:d,count:m})=>({path:l,label:d,count:m?.(i)})),o=this.narrow||e.dockedSidebar==="always_hidden";return a`
      <header>
        <div class="toolbar">
          ${o&&!e.kioskMode?et("mdi:menu",Fe.menu,()=>B(this,"hass-toggle-menu")):p}
          <h1>${Fe.name}</h1>
          <a
            class="button icon"
            href=${xr}
            aria-label=${Fe.settings}
            title=${Fe.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <brain-tab-bar .links=${n} .current=${r.path}></brain-tab-bar>
      </header>
      <main tabindex="-1" aria-label=${r.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${r.label}</h2>
          ${Tr(e)} ${r.render(e,i)}
        </div>
        <brain-toaster .hass=${e}></brain-toaster>
      </main>
    `}focusToast(){this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};ft.styles=[T,f`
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
    `],c([y({type:Boolean})],ft.prototype,"narrow",2),c([y({attribute:!1})],ft.prototype,"route",2),ft=c([h("brain-panel")],ft)});var Ca,Sa,Fl,Aa,ws,Ma=u(()=>{"use strict";w();R();Ds();js();Gs();ae();lt();Se();yi();Ca="brain-proposals-card",Sa=Cr({max_proposals:Ar(lr.limit),compact:Ws(lr.compact)}),Fl=9,Aa=5,ws=class extends Ue{constructor(){super(...arguments);this.board=new W(this,Ne);this.form=Sa;this.topic=tr}static getConfigForm(){return Sa}static getStubConfig(){return{title:S.name}}rowsSize({proposals:e,one_offs:r}){let{compact:i,max_proposals:n}=this.config,o=e.filter(({one_off:d})=>!d);return o.slice(0,n).length*(i?Aa:Fl)+(e.length-o.length+r.length)*Aa}hasNothingToSay(e){let r=e.one_offs.filter(({status:i,overdue:n})=>i!=="armed"||n);return super.hasNothingToSay({...e,one_offs:r})}renderList(){return a`<brain-proposal-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .compact=${this.config.compact??!1}
      .limit=${this.config.max_proposals}
    ></brain-proposal-list>`}};ws=c([h(Ca)],ws);$r({type:Ca,name:lr.name,description:lr.description})});var ql={};var Oa=u(()=>{"use strict";Bn();Ea();Ma()});customElements.whenDefined("home-assistant").then(async()=>{customElements.get("brain-panel")||await Promise.resolve().then(()=>(Oa(),ql))});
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

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
