package discordtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"
)

// call is a request, read.
type call struct {
	*http.Request
	arrived     time.Time
	body        []byte
	files       []File
	channel     *Channel
	interaction *Interaction
}

// An endpoint runs under the lock. Its error is a Fault, or else a rule that the bot broke.
type endpoint func(*call) (any, error)

func (d *Discord) serve(route Route, serve endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		r := &call{Request: request}
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // The bot hung up.
		}
		<-after(d.uploadTime(len(body)))
		r.arrived = time.Now()
		fault, delay, held := d.admit(route, r)
		fault = cmp.Or(fault, d.countInBucket(route, r, w.Header()))
		for _, wait := range []<-chan struct{}{after(delay), held} {
			select {
			case <-wait:
			case <-r.Context().Done():
				return
			case <-d.closing:
				return
			}
		}
		var answer any
		if fault == nil || fault.Served {
			err = r.parse(body)
			if err == nil {
				answer, err = d.run(route, r, serve)
			}
		}
		refusal, refused := errors.AsType[Fault](err)
		if err != nil && !refused {
			d.violation("%s: %v", route, err)
			refusal = Fault{Status: http.StatusBadRequest, Code: 50035}
		}
		d.countInvalid(cmp.Or(fault, &refusal).Status)
		switch file, isFile := answer.([]byte); {
		case fault != nil:
			fault.write(w)
		case err != nil:
			refusal.write(w)
		case isFile:
			_, _ = w.Write(file)
		case answer == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(answer)
		}
	}
}

func (r Route) asBot() bool { return r != Download && !strings.Contains(string(r), "{token}") }

func (d *Discord) run(route Route, r *call, serve endpoint) (any, error) {
	defer d.lock()()
	r.channel = d.channels[r.PathValue("channel")]
	authorization := r.Header.Get("Authorization")
	switch app := r.PathValue("app"); {
	case route == Download && authorization != "":
		return nil, errors.New("the bot token was sent to the CDN")
	case route.asBot() && !d.accepts(authorization):
		return nil, Fault{Status: http.StatusUnauthorized}
	case app != "" && app != AppID:
		return nil, errors.New("the application id is wrong")
	case r.PathValue("channel") != "" && r.channel == nil:
		return nil, NoChannel
	}
	if err := r.forbids(route); err != nil {
		return nil, err
	}
	return serve(r)
}

func (d *Discord) accepts(token string) bool { return token == "Bot "+Token && !d.revoked }

// parse takes a body apart into its JSON and its files.
func (r *call) parse(body []byte) error {
	if len(body) == 0 || r.Header.Get("Content-Type") == "application/json" {
		r.body = body
		return nil
	}
	if len(body) > 25<<20 {
		return errors.New("the request is over 25 MiB")
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	form, err := r.MultipartReader()
	if err != nil {
		return err
	}
	for {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		data, _ := io.ReadAll(part) // A broken part fails the next one.
		if number, isFile := strings.CutPrefix(part.FormName(), "files["); isFile {
			r.files = append(r.files, File{Name: part.FileName(), Data: data, id: strings.TrimSuffix(number, "]")})
		} else if part.FormName() == "payload_json" {
			r.body = data
		}
	}
}

func (d *Discord) edit(r *call, m *Message) error {
	data, err := readDraft(r.body, r.files)
	if err != nil {
		return err
	}
	if err := d.filter(data); err != nil {
		return err
	}
	return m.edit(data)
}

func after(delay time.Duration) <-chan struct{} {
	done := make(chan struct{})
	if delay == 0 {
		close(done)
	} else {
		time.AfterFunc(delay, func() { close(done) })
	}
	return done
}
