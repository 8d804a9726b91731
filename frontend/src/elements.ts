// The elements that Home Assistant creates by name.
import "./findings/card";
import "./panel/panel";
import "./proposals/card";
